"""Running the product: the server, its address, jobs, backups and the archive."""
