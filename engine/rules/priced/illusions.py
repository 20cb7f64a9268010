"""The uses of an Illusion that have no part in a fight (L2508-2510)."""

from engine.combat.hooks import MISSING, SHEET, Rule


class CraftDisplay(Rule):
    id = "option.illusion-craft-display"
    name = "Craft Display"
    summary = "An Illusion can show signs, maps and the like, which fool nobody."
    status = SHEET


class DisguiseAppearance(Rule):
    id = "option.illusion-disguise-appearance"
    name = "Disguise Appearance"
    summary = "An Illusion can put on a disguise in an instant."
    status = MISSING
