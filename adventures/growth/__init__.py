"""How sheets change in a campaign: advancement, and respeccing (L281-287)."""
