"""Reading a paper list from a photo, in plain Python. `picture`, `forms` and `reading` need no optional library."""
