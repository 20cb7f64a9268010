"""Devices, vehicles and installations (L1261-1437)."""
