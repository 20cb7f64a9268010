"""Environments and hazards: what the place itself does to those who fight in it."""
