"""Taking what was read from a file into the database, all or nothing."""
