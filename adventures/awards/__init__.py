"""Scene checks, setbacks and death. Its hooks fire early, before those of a fight or a task."""
