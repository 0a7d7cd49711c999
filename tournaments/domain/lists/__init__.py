"""A table's list: entering, correcting and counting its games."""
