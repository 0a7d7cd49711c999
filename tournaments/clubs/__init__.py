"""A club: its officials and their accounts, its members and guests."""
