"""Whether a character has the proficiency and the tools for a job (L1309, L1522, L3669)."""

import re

from engine.combat.state import Combatant
from engine.core.words import tidy
from engine.rules.gear.training import ANYTHING, MAKESHIFT, Proficiency, Tool
from engine.rules.notation.terms import only_term
from engine.rules.skills.care import tools_of
from engine.rules.skills.difficulty import IMPROVISED, LACKING, PROPER

NARROWNESS = {"narrow": 5, "specific": 10}  # heroic bonuses (L3569)
FILLER = {
    "a",
    "an",
    "and",
    "at",
    "being",
    "by",
    "during",
    "for",
    "in",
    "of",
    "on",
    "the",
    "to",
    "when",
    "while",
}
STEM = 5  # letters in which two words must agree
MEDICINE = {"medic", "surge", "docto", "nursi", "first"}
# Fields are not exclusive (L1528): any of a family does for the others.
FAMILIES = [
    MEDICINE,
    {"techn", "compu", "elect", "engin", "mecha", "machi", "robot", "hacki", "gadge"},
    {"secur", "locks", "lock", "burgl", "thiev", "traps", "alarm"},
    {"magic", "occul", "arcan", "sorce", "witch", "ritua"},
    {"scien", "physi", "chemi", "biolo", "foren"},
    {"vehic", "cars", "drivi", "pilot", "boats", "saili"},
]


def _stems(words: str) -> set[str]:
    return {word[:STEM] for word in words_in(words)}


def words_in(text: str) -> list[str]:
    return [word for word in re.findall(r"\w+", tidy(text)) if word not in FILLER]


def comes_up(words: str, situation: str) -> bool:
    """Whether the two have a word in common, whatever its ending."""
    theirs = [word.removesuffix("s") for word in words_in(situation)]
    return any(
        word == other
        or (min(len(word), len(other)) >= 4 and (word.startswith(other[:6]) or other.startswith(word[:6])))
        for word in (each.removesuffix("s") for each in words_in(words))
        for other in theirs
    )


def same_field(one: str, other: str) -> bool:
    first, second = _stems(one), _stems(other)
    return bool(first & second) or any(first & family and second & family for family in FAMILIES)


def is_medical(subject: str) -> bool:
    return bool(_stems(subject) & MEDICINE)


def fields_of(who: Combatant) -> list[tuple[str, int, int]]:
    """Each with its penalty, and the heroic bonus for being narrow."""
    return [
        (name, each.penalty(), NARROWNESS.get(tidy(width.strip(" ])")), 0))
        for each in who.kit.find(Proficiency)
        for name, _, width in (detail.replace("(", "[").partition("[") for detail in each.details)
    ]


def narrow_bonus(who: Combatant, situation: str) -> int:
    return max((bonus for name, _, bonus in fields_of(who) if bonus and comes_up(name, situation)), default=0)


def field_penalty(who: Combatant, subject: str) -> int | None:
    """None if the character lacks the proficiency.

    Each rank of Expertise brings one (L1526), so a sheet that names none is taken to have those that come up.
    """
    held = fields_of(who)
    found = [penalty for name, penalty, narrow in held if (comes_up if narrow else same_field)(name, subject)]
    return min(found, default=None if held else 0)


def tools_for(who: Combatant, trait: str, subject: str, action: str) -> int:
    best = tools_of(who) if trait == "treatment" else LACKING
    for tool in who.kit.find(Tool):
        uses = [only_term(each) for each in tool.details if tidy(each) != MAKESHIFT]
        fitting = [
            use
            for use in uses
            if (tidy(use.name) in (*ANYTHING, trait, action) or same_field(use.name, subject))
            and (not use.details or action in [tidy(each.name) for each in use.details])
        ]
        if fitting or not uses:
            best = min(best, IMPROVISED if len(uses) < len(tool.details) else PROPER)
    return best
