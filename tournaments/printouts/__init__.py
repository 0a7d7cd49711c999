"""What an event prints: lists, cards and certificates."""
