"""Tasks: whatever is tried outside a fight (L379-439)."""
