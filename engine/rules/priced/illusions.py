"""The uses of an Illusion that have no part in a fight (L2508-2510)."""

from engine.combat.hooks import SHEET, Rule


class CraftDisplay(Rule):
    id = "option.illusion-craft-display"
    name = "Craft Display"
    summary = "An Illusion can show signs, maps and the like, which fool nobody."
    status = SHEET
