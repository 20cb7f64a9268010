"""Knowing someone who can help (L2173). The director plays it."""

from engine.combat.hooks import Rule


class Connected(Rule):
    id = "advantage.connected"
    name = "Connected"
    summary = "Pay 20 points to know someone useful."
    ruling = (
        "Type 'contact' and what they are good at. They join the campaign's people as a friend, with a sheet "
        "at your PL, and Request Support can then call them."
    )
    cost = 1
