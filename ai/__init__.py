"""Agents that play the game, and the lab that has them play it many times."""

# The engine decides whether this process runs compiled, which must happen before any of ours is imported.
from engine import COMPILED as COMPILED
