"""Flaws: the modifiers that make a power worse, and cheaper (L2836)."""
