"""The uses that traits have, in the words of their options, for checking what a Restricted limit names."""

import re
from typing import Final

from engine.combat.forms import Power
from engine.combat.hooks import Rule
from engine.core.traits import MEASURES, SKILLS, STATS
from engine.core.words import tidy
from engine.rules.modifiers.areas import area_of

TRAITS: Final = ",".join(list(STATS) + list(SKILLS))
PLOYS: Final = (
    "beguile deception,feint deception,trick deception,cow intimidation,challenge intimidation,"
    "win over persuasion,pester persuasion,haste"
)
# The first words of each are the ones to suggest.
OF_EFFECTS: Final = {
    "Aid": ",".join([f"{name} aid" for name in TRAITS.split(",")]),
    "Attack": "attack,charge,smash,blast through",
    "Bestow": "bestow giving",
    "Concealment": "conceal",
    "Create": "wall,barricade,shelter,cage,cloud,drop a weight,weapon,transparent,opaque",
    "Defend": "guard guarding",
    "Environment": "around,moving,gently,cylinder,cone,line",
    "Exert": "move,stand,trip,grab,launch,hurl,toss,drag,carry,escape,catch,jump,interfere,disarm,unbalance",
    "Healing": "speed recovery,aid recovery,stabilize,revive,repair",
    "Illusion": f"hide veil,{PLOYS}",
    "Nullify": "nullify,counter",
    "Transform": f"reshape,deform,{TRAITS},{','.join(MEASURES)}",
}
OF_EXTRAS: Final = {
    "extra.aura": "aura",
    "extra.divisible": "divide",
    "extra.multiattack": "split",
    "extra.split": "split",
    "extra.triggered": "set",
    "option.area-touch": "touch",
}
# These bring in traits of any kind, whose names are on their options.
NAMED_BY_DETAILS: Final = ("Bestow", "Exert", "Nullify", "Transform")


def spaced(text: str) -> str:
    """Its words with a space on each side, so that only whole ones match. Plurals count as singular."""
    return " " + "".join([f"{word.removesuffix('s')} " for word in re.findall(r"\w+", tidy(text))])


def uses_of_power(power: Power) -> list[str]:
    effect = power.whole.effect
    uses = OF_EFFECTS.get(effect.name, effect.name).split(",")
    if effect.name in NAMED_BY_DETAILS:
        uses += effect.details
    for form in power.forms[0]:
        uses += [OF_EXTRAS[rule.key] for rule in form.rules if rule.key in OF_EXTRAS]
        if effect.name == "Attack" and area_of(form) is not None:
            uses.append("area catching")
        if form.variant:
            uses.append(form.variant.strip(" ()"))
    return uses


def uses_of_rule(rule: Rule) -> list[str]:
    """An advantage's or a utility's options are worded as it is described."""
    return " ".join([rule.name, rule.summary, rule.ruling] + rule.details).split() + [rule.name]
