"""Limits and flaws that change nothing in a fight."""

from engine.combat.hooks import SHEET, Rule


class QuirkLimit(Rule):
    id = "limit.quirk"
    name = "Quirk"
    summary = "A small nuisance of your own wording, worth 1, or up to 3 if it is a real bother."
    ruling = "Among a power's modifiers, Quirk is the flaw. Anywhere else it is the limit."
    examples = ("Flight (Quirk [Needs a running start])",)
    status = SHEET
    cost = 1
    max_ranks = 3
    takes_details = True


class QuirkFlaw(Rule):
    id = "flaw.quirk"
    name = "Quirk"
    summary = "A small nuisance of your own wording, for 1 PP back, or up to 3 if it is a real bother."
    examples = ("Attack (Brutal; Quirk [Only while wielding a weapon])",)
    status = SHEET
    cost = -1
    max_ranks = 3
    takes_details = True
