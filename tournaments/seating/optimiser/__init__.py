"""Who sits where, in plain Python. All work is bounded by steps, so a seed gives the same seating on any machine."""
