"""Objectives other than a knockout: steal, escape, rescue, guard and hold out."""
