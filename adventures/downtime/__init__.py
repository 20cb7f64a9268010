"""What heroes do between episodes (L1976-2135)."""
