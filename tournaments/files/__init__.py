"""Tables in and out: CSV and Excel as people really save them."""
