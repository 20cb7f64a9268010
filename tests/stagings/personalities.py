"""Personalities and levels of tactics, short of the ruthless, whose look-ahead is slow."""

from engine.combat.temper import TACTICS
from engine.sheets.personality import shipped


def sheet(rng, draft):
    return {"personality": rng.choice(list(shipped())), "tactics": rng.choice(TACTICS[:-1])}
