"""The Maneuver action, its maneuvers, and ways of getting about."""
