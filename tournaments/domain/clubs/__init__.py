"""A club, its officials and their access."""
