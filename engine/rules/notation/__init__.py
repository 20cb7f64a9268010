"""Traits as the rulebook writes them: reading, pricing, and building powers."""
