"""Counting a list. `tally` is the one place where statements become totals and open questions."""
