"""The game of Skat, in plain Python: no Django and no database."""
