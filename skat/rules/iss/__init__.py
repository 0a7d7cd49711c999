"""Game records of the International Skat Server, replayed card by card."""
