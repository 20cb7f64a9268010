"""Rules that are played outside fights. They are not compiled."""
