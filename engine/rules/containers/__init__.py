"""Arrays, and upgrades with their limits: traits that are not always on."""
