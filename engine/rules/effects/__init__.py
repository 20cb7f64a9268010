"""The effects that powers are built on (L2337-2544)."""
