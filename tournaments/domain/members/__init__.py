"""A club's members and guests."""
