"""The games. Pure Python: no Flask, no SQL, no clock."""
