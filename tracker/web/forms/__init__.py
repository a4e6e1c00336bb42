"""WTForms forms. They turn fields into values; the rules do the judging."""
