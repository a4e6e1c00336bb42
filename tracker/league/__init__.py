"""Places in; standings, ratings and head-to-head out. As pure as the rules."""
