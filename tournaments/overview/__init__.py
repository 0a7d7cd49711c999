"""The director's overview of an event, which draws on every feature."""
