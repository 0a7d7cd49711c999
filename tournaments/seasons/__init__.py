"""Results over many events."""
