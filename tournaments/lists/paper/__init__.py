"""Lists that were kept on paper."""
