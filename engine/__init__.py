"""The rules of the game. Nothing in here reads a keyboard, prints or keeps time."""

from engine.compiled import choose_build

COMPILED = choose_build()
