"""An adventure, as its author writes it."""
