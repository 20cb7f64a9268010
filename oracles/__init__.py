"""Stand-ins for a GM's judgement."""
