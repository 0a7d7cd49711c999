"""A table's list: its games, their corrections, and lists kept on paper."""
