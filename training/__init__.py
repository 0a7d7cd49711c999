"""Makes hand-filled lists, trains the model that reads their cells, and measures the reader (docs/photo-reading.md)."""
