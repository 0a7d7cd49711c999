"""One club in one file, whatever the database. docs/hosting.md describes the format."""
