"""Several characters with one build and one player (L3685-3767)."""
