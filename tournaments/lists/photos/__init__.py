"""Paper lists by photo: taken in, read in the background, checked by the desk, and kept as the list's record."""
