"""Traits that have a price, and do nothing in a fight."""
