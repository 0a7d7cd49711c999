"""A series known only by its totals: one number a player, with or without tables."""
