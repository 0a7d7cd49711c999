"""The one ranking, and those that derive from it."""
