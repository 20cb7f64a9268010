"""What all Fortunes share: Luck checks, the one instant Fortune a round, and a character's own points."""

from typing import ClassVar, Final, final

from engine.combat.decisions import FREE, PASS, Choice, Option, Roll, plain
from engine.combat.deeds import Deed, may_react
from engine.combat.hooks import Rule
from engine.combat.modes import NO_NEEDS
from engine.combat.state import SCENE_END, Combatant, Fight, Mark
from engine.core.checks import OTHER_CHECK, Check
from engine.rules.companions.ties import GROUP, LIMITED_ACTIONS, count, tally
from engine.rules.points.spending import Fund, Spending, Watcher

FORTUNE_COST: Final = 5
INSTANT: Final = "Fortune"  # the instant action that they all are (L3101)
DRIFT: Final = "luck drift"  # a note of how far the base DC has moved
NEGATE_LUCK: Final = "fortune.negate-luck"
LET_IT_PASS: Final = plain(PASS, "Leave luck alone")


def fortunes_of(who: Combatant) -> int:
    return len([key for key in who.kit.ranks if key.startswith("fortune.")])


def luck_check(fight: Fight, who: Combatant, target: Combatant | None) -> Check:
    """Against the target's Luck DC or, with none, against one's own base DC (L3103)."""
    stat = 2 * who.character.pl
    if target is None:
        dc = 11 + stat + who.notes.get(DRIFT, 0)
    else:
        dc = 11 + 2 * target.character.pl + 5 * (target.rank - who.rank)
    jinx = 0
    for foe in fight.foes(who):
        if foe.present() and NEGATE_LUCK in foe.kit.ranks:
            jinx = max(jinx, min(fortunes_of(foe), foe.character.pl))
    return Check(OTHER_CHECK, stat - jinx, dc, who.rank)


def try_luck(fight: Fight, who: Combatant, target: Combatant | None, name: str) -> int:
    """The degrees of success, or 0."""
    fight.tell("fortune", who, name)
    roll = Roll("luck", fight, who, luck_check(fight, who, target))
    roll.throw()
    degrees = max(0, roll.check.degrees(roll.natural))
    if target is None:
        who.notes[DRIFT] = who.notes.get(DRIFT, 0) + (2 * degrees if degrees else -2)
    return degrees


def in_range(owner: Combatant, other: Combatant) -> bool:
    return other.present() and owner.spot.distance(other.spot) <= owner.health.reach(True)


def can_react(owner: Combatant) -> bool:
    return owner.driver is None and may_react(owner, FREE, NO_NEEDS, owner)


def _in_group(fight: Fight, owner: Combatant) -> bool:
    return GROUP in owner.notes and fight.plays(LIMITED_ACTIONS)


def has_instant(fight: Fight, owner: Combatant) -> bool:
    """Companions have one a round between them (L3703)."""
    if _in_group(fight, owner) and tally(fight, owner, GROUP, INSTANT) > 0:
        return False
    return INSTANT not in owner.used and can_react(owner)


def spend_instant(fight: Fight, owner: Combatant) -> None:
    owner.used.append(INSTANT)
    if _in_group(fight, owner):
        count(fight, owner, GROUP, INSTANT)


def face_first(owner: Combatant, deed: Deed) -> None:
    """Has an area resolve on the owner before anyone else, so that its answer can reach them all."""
    option = deed.option
    targets = option.targets
    if option.attack is not None and option.spot is not None and targets is not None and owner in targets:
        option.targets = [owner] + [who for who in targets if who is not owner]


@final
class OwnPoints(Fund):
    id: ClassVar[str] = "luck.own-points"
    name: ClassVar[str] = "Luck Points"
    summary: ClassVar[str] = "Points from a Fortune are the character's own, and last for the scene."
    ruling: ClassVar[str] = (
        "They are spent before the player's. A Luck check is a plain roll: no surge or other bonus applies "
        "to it. A Fortune's range is the Range measure. One that can only help happens by itself."
    )
    core: ClassVar[bool] = True

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"{mark.first} points of luck" if mark.first else ""


OWN_POINTS: Final = OwnPoints()


def endow(fight: Fight, who: Combatant, points: int) -> None:
    mark = who.mark_of(OWN_POINTS.key)
    if mark is None:
        who.marks.append(Mark(OWN_POINTS, who.index, SCENE_END, points))
    else:
        mark.first += points
    fight.tell("lucky", who, amount=points)


class Fortune(Rule):
    cost: ClassVar[int] = FORTUNE_COST


class Reflex(Watcher):
    """A Fortune that answers the spending of points. Its owner picks one of those that could."""

    cost: ClassVar[int] = FORTUNE_COST

    def uses(self, owner: Combatant, spending: Spending) -> list[Option]:
        """Each has the combatant whose Luck DC it is against, if any, and roughly its worth in points."""
        return []

    def succeed(self, owner: Combatant, spending: Spending, option: Option, degrees: int) -> None:
        """The Luck check has been passed."""

    def use(self, against: Combatant | None, worth: int) -> list[Option]:
        return [Option(self, self.key, against, worth)] if worth > 0 else []

    def answer(self, owner: Combatant, spending: Spending) -> None:
        if not has_instant(spending.fight, owner):
            return
        fight = spending.fight
        options: list[Option] = []
        for reflex in owner.kit.find(Reflex):
            for use in reflex.uses(owner, spending):
                if all(use.identity() != other.identity() for other in options):
                    options.append(use)
        if not options:
            return
        option = options[0]
        if len(options) > 1:
            choice = Choice("fortune", fight, owner, [LET_IT_PASS] + options)
            choice.merits = [0.0] + [
                each.amount * luck_check(fight, owner, each.target).chance() for each in options
            ]
            option = choice.ask()
        rule = option.rule
        if isinstance(rule, Reflex):
            spend_instant(fight, owner)
            degrees = try_luck(fight, owner, option.target, rule.name)
            if degrees:
                rule.succeed(owner, spending, option, degrees)

    def label(self, option: Option) -> str:
        return self.name if option.target is None else f"{self.name}: {option.target.name}"

    def note(self, choice: Choice, option: Option) -> str:
        return f"{luck_check(choice.fight, choice.actor, option.target).chance():.0%}: {self.summary}"
