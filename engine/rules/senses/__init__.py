"""Perceiving and hiding: senses, stealth, and the modifiers that concern them."""
