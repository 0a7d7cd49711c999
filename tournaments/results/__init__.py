"""The one ranking, and all that derives from it."""
