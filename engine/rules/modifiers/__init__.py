"""Extras and flaws (L2546-3011)."""
