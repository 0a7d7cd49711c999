"""The door: letting people in, with their fee, start number and card."""
