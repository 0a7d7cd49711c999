"""A player's own page, and the code on his start card that opens all of it."""
