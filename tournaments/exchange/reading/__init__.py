"""Reading CSV and Excel files as people really save them."""
