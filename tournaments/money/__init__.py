"""Fees, the cash box and prizes, in whole cents."""
