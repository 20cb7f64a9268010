"""Keeping bestowed traits charged."""
