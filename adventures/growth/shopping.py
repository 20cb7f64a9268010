"""Sensible things to buy with a sheet's unspent points."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice

from adventures.growth.sheets import Change, appraised, changed, recipe
from adventures.stage import Stage
from engine.combat.hooks import RuleError
from engine.rules.points.designs import own_designer
from engine.sheets.sheet import Sheet

EXTRAS = ["Brutal", "Cumulative", "Multiattack", "Penetrating"]
ADVANTAGES = ["Improved Critical", "Defensive Roll", "Takedown", "Improved Initiative", "Great Endurance"]
UTILITIES = ["Critical Immunity", "Augmented Recovery", "Augmented Reroll", "Danger Sense", "Lucky Streak"]
USEFUL_SKILLS = ["investigation", "persuasion", "perception", "prowess", "expertise", "insight"]
TRAINED = 10
SUGGESTED = 3
MOST_TRIES = 6  # sheets billed, in search of one purchase
AT_ONCE = 2  # purchases that a pupil makes after one lesson


def _shelves(text: str, skills: bool) -> list[list[str]]:
    sheet, character, _ = appraised(text)
    attack = own_designer(character).best_attack(character)
    held = " ".join(sheet.advantages + sheet.utilities)
    ranks = {skill: sheet.skills.get(skill, 0) for skill in USEFUL_SKILLS if skills}
    return [
        sheet.reveals,
        [f"{attack.name} + {extra}" for extra in EXTRAS if attack],
        [name for name in UTILITIES if name not in held],
        [name for name in ADVANTAGES if name not in held],
        [
            f"{skill} +{5 - rank % 5}"
            for skill, rank in sorted(ranks.items(), key=lambda each: each[1])
            if rank < TRAINED
        ],
    ]


def _affordable(text: str, pp: int, vp: int, skills: bool, tries: int) -> Iterator[Change]:
    """One from each shelf. Each is priced alone first, as billing a whole sheet is slow."""
    sheet, character, _ = appraised(text)
    for shelf in _shelves(text, skills):
        for name in shelf:
            with suppress(RuleError):
                design = own_designer(character).reveal(name, character)
                if design.pp <= pp and design.vp <= vp:
                    if (tries := tries - 1) < 0:
                        return
                    change = changed(sheet, name)
                    if change.pp <= pp and change.vp <= vp:
                        yield change
                        break


@lru_cache(32)
def _suggestions(text: str, pp: int, vp: int) -> list[Change]:
    return list(islice(_affordable(text, pp, vp, True, SUGGESTED + 1), SUGGESTED))


def _within(sheet: Sheet, most: tuple[int, int] | None) -> tuple[str, int, int]:
    text = recipe(sheet)
    pp, vp = appraised(text)[2].unspent()
    return (text, pp, vp) if most is None else (text, min(pp, most[0]), min(vp, most[1]))


def suggestions(sheet: Sheet) -> list[Change]:
    """The best first."""
    return _suggestions(*_within(sheet, None))


def best_within(sheet: Sheet, most: tuple[int, int], skills: bool = True) -> Change | None:
    return next(_affordable(*_within(sheet, most), skills, MOST_TRIES), None)


def spent_sensibly(stage: Stage, name: str, sheet: Sheet, points: int) -> Sheet:
    """Up to so many PP, and as many VP."""
    pp = vp = points
    for _ in range(AT_ONCE):
        if change := best_within(sheet, (pp, vp), skills=False):
            sheet, pp, vp = change.sheet, pp - change.pp, vp - change.vp
            stage.tell("grows", actor=name, what=change.title)
    return sheet
