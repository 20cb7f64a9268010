"""Advantages, immunities, morphs and features."""
