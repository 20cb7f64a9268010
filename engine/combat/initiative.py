"""Who acts first (L611-621)."""

from typing import Final

from engine.combat.decisions import Roll
from engine.combat.hooks import Rule
from engine.combat.modes import NO_NEEDS
from engine.combat.state import HEROES, NEUTRAL, VILLAINS, Combatant, Fight
from engine.core.checks import Check
from engine.core.traits import PROWESS

MOST_ROLL_OFFS: Final = 5  # typed dice could tie for ever

# Notes on a fight.
GROUPING: Final = "grouping"  # a place in GROUPINGS
AGGRESSOR: Final = "aggressor"  # the side that starts it, where that is known
GROUPINGS: Final = ["individual", "grouped", "partial"]
GROUPED_SIDES: Final[list[list[int]]] = [[], [HEROES, VILLAINS], [VILLAINS]]
# Notes on a combatant.
AUTOMATIC: Final = "automatic initiative"
FOREWARNED: Final = "forewarned"  # an enemy's automatic initiative does not count against it
SQUAD: Final = "squad"  # the index of the first of those that roll as a group
HESITATES: Final = "hesitates"  # its result is 0


class Opener(Rule):
    """A rule with a part to play once initiative has been rolled. The hooks fire in this order."""

    def seizes(self, fight: Fight, owner: Combatant, order: list[Combatant]) -> bool:
        """Whether the owner takes automatic initiative, given the order as it stands."""
        return False

    def keeps_pace(self) -> bool:
        """Whether the owner has automatic initiative whenever an enemy does."""
        return False

    def opens(self, fight: Fight, owner: Combatant, order: list[Combatant]) -> None:
        """The order is settled, and nobody has acted."""


def roll_initiative(fight: Fight) -> list[Combatant]:
    cast = [who for who in fight.combatants if who.side != NEUTRAL]
    groups = _groups(fight, cast)
    rollers = cast
    for group in groups.values():
        rollers = [who for who in rollers if who not in group[1:]]
    order = _by_initiative(fight, rollers, groups, 0)
    if groups:
        order = [member for who in order for member in groups.get(who.index, [who])]
    if AGGRESSOR in fight.notes or any(who.kit.find(Opener) for who in cast):
        return _opened(fight, order)
    return order


def _groups(fight: Fight, cast: list[Combatant]) -> dict[int, list[Combatant]]:
    """By the index of the member who rolls."""
    sides = GROUPED_SIDES[fight.notes.get(GROUPING, 0)]
    found: dict[int, list[Combatant]] = {}
    for who in cast:
        if (who.side in sides or SQUAD in who.notes) and HESITATES not in who.notes:
            found.setdefault(-1 - who.side if who.side in sides else who.notes[SQUAD], []).append(who)
    return {group[0].index: _squads_together(group) for group in found.values()}


def _squads_together(group: list[Combatant]) -> list[Combatant]:
    places: dict[int, list[Combatant]] = {}
    for who in group:
        places.setdefault(who.notes.get(SQUAD, who.index), []).append(who)
    return [who for members in places.values() for who in members]


def _initiative_check(who: Combatant) -> Check:
    check = who.skill_check(PROWESS, NO_NEEDS, 0)
    check.by_points = True
    check.dc = check.modifier
    for rule in who.kit.initiative:
        rule.initiative(who, check)
    return check


def _group_check(group: list[Combatant]) -> Check:
    checks = [_initiative_check(who) for who in group]
    check = checks[0]
    check.modifier = sum([each.modifier + each.circumstance for each in checks]) // len(checks)
    check.circumstance = 0
    check.heroic = min([each.heroic for each in checks])
    check.dc = check.modifier
    check.doomed = False
    return check


def _by_initiative(
    fight: Fight, rollers: list[Combatant], groups: dict[int, list[Combatant]], roll_offs: int
) -> list[Combatant]:
    """Ties go to the higher modifier, and then to a roll-off."""
    scored: dict[int, list[Combatant]] = {}
    for who in rollers:
        check = _group_check(groups[who.index]) if who.index in groups else _initiative_check(who)
        roll = Roll("initiative", fight, who, check)
        if roll_offs > 0:
            roll.throw()
        elif HESITATES not in who.notes:
            roll.make()
        scored.setdefault((roll.total() if roll.natural else 0) * 1000 + check.modifier, []).append(who)
    order: list[Combatant] = []
    for score in sorted(scored)[::-1]:
        tied = scored[score]
        settled = len(tied) == 1 or roll_offs == MOST_ROLL_OFFS or all(HESITATES in who.notes for who in tied)
        order += tied if settled else _by_initiative(fight, tied, groups, roll_offs + 1)
    return order


def _opened(fight: Fight, rolled: list[Combatant]) -> list[Combatant]:
    for who in rolled:
        for rule in who.kit.find(Opener):
            if AUTOMATIC not in who.notes and rule.seizes(fight, who, _automatic_first(rolled)):
                _make_automatic(fight, who)
    for who in rolled + rolled:  # twice, since one who keeps pace may set off another
        if AUTOMATIC not in who.notes and any(rule.keeps_pace() for rule in who.kit.find(Opener)):
            if any(AUTOMATIC in foe.notes for foe in fight.foes(who)):
                _make_automatic(fight, who)
    order = _automatic_first(rolled)
    for who in order:
        for rule in who.kit.find(Opener):
            rule.opens(fight, who, order)
    return order


def _make_automatic(fight: Fight, who: Combatant) -> None:
    who.notes[AUTOMATIC] = 1
    fight.tell("seizes", who)


def _automatic_first(rolled: list[Combatant]) -> list[Combatant]:
    """The forewarned go ahead of any such enemy whose roll they beat."""
    early: list[Combatant] = []
    for at in range(len(rolled)):
        who = rolled[at]
        if AUTOMATIC in who.notes or (
            FOREWARNED in who.notes
            and any(AUTOMATIC in other.notes and other.side != who.side for other in rolled[at + 1 :])
        ):
            early.append(who)
    return early + [who for who in rolled if who not in early]
