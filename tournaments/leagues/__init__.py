"""A league of teams, and its match days."""
