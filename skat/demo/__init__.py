"""Made-up tournaments, for the demo and the benchmark."""
