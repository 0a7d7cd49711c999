"""An event, its players and its series."""
