"""From the rows of release 0.1.0 to those of archive format 2, for the migration and for old archives alike.

Every total stays, and where the rows contradict each other they become a question. A row is a plain dict by field
name. Nothing here uses a model or `tally`, so that old data converts the same however those change.
"""
