"""What heroes' traits do to a story. What they do to one check is in engine/rules/scenes/."""
