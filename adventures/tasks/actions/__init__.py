"""The skill actions that are taken outside fights (L1463-1948)."""
