"""Ways to win other than a knockout. Each is a zone, whose rule says how it is going."""

from typing import ClassVar, Final

from engine.combat.field import Spot
from engine.combat.hooks import Rule
from engine.combat.state import DRAW, HEROES, NEUTRAL, UNDECIDED, Combatant, Fight, Mark

PURSUED: Final = "objectives"  # a note on a fight that has any
PROTECTOR: Final = "protector"  # a note on a bystander: the side that stands up for it, if not the heroes
ESCAPED: Final = "escaped"  # the `out` of those who got away

# A zone's `first` is its side, its `rounds` is any time limit, and its `second` is one of these.
OPEN: Final = 0
MET: Final = 1
FAILED: Final = 2
# Places in its `numbers`. The indexes of whoever or whatever it is about come last.
NEEDED: Final = 0  # how many of them must get out
VITAL: Final = 1  # failing it loses the fight
EDGE: Final = 2  # the edge of the field that is its exit, or -1
RUN: Final = 3  # feet to the exit, as the fight began
DC: Final = 4
SUBJECTS: Final = 5

PATIENCE: Final = 20  # rounds for which one with no time limit puts off a stalemate


class Objective(Rule):
    core: ClassVar[bool] = True

    def task(self, fight: Fight, zone: Mark) -> str:
        """What its side must do, to follow "The heroes must"."""
        raise NotImplementedError

    def report(self, fight: Fight, zone: Mark) -> str:
        """How it stands, for a player."""
        return ""

    def progress(self, fight: Fight, zone: Mark) -> float:
        """From 0 to 1."""
        raise NotImplementedError

    def judge(self, fight: Fight, zone: Mark) -> None:
        """Settles it if it has been met, or no longer can be. Asked after every turn."""

    def round_ends(self, fight: Fight, zone: Mark) -> None:
        """Before any time limit is read."""

    def time_is_up(self, fight: Fight, zone: Mark) -> None:
        settle(fight, zone, FAILED, "too late")

    def goal(self, fight: Fight, zone: Mark, start: Spot) -> Spot | None:
        """The place to make for from there, which the zone's `text` names."""
        return zone.spot if zone.second == OPEN else None

    def hangs_on(self, fight: Fight, zone: Mark, who: Combatant) -> float:
        """The share of it that would be lost if they went Down."""
        return 0.0


def pursued(fight: Fight) -> bool:
    return len(fight.zones) > 0 and PURSUED in fight.notes


def objectives(fight: Fight, settled_too: bool = False) -> list[tuple[Objective, Mark]]:
    found: list[tuple[Objective, Mark]] = []
    for zone in fight.zones:
        rule = zone.rule
        if isinstance(rule, Objective) and (settled_too or zone.second == OPEN):
            found.append((rule, zone))
    return found


def has_objective(fight: Fight, side: int) -> bool:
    return pursued(fight) and any(zone.first == side for _, zone in objectives(fight))


def term(zone: Mark, which: int) -> int:
    assert zone.numbers is not None
    return zone.numbers[which]


def subjects_of(fight: Fight, zone: Mark) -> list[Combatant]:
    assert zone.numbers is not None
    return [fight.combatants[index] for index in zone.numbers[SUBJECTS:]]


def protector(who: Combatant) -> int:
    """The side that stands up for it."""
    return who.notes.get(PROTECTOR, HEROES) if who.side == NEUTRAL else who.side


def settle(fight: Fight, zone: Mark, state: int, how: str, who: Combatant | None = None) -> None:
    zone.second = state
    fight.tell("objective settled", who, how, zone.rounds)
    if state == FAILED and not term(zone, VITAL):
        fight.tell("objective lapses", None, "heroes" if zone.first == HEROES else "villains")


def stake_in(fight: Fight, side: int, who: Combatant) -> float:
    """The share of an objective that the side loses if they go Down. Below 0, it gains."""
    share = 0.0
    for rule, zone in objectives(fight):
        share += rule.hangs_on(fight, zone, who) * (1.0 if zone.first == side else -1.0)
    return share


def progress_of(fight: Fight, side: int) -> float:
    for rule, zone in objectives(fight):
        if zone.first == side:
            return max(0.0, min(1.0, rule.progress(fight, zone)))
    return 0.0


def verdict(fight: Fight) -> int:
    """Who has won by an objective, if anyone has."""
    won: list[int] = []
    for rule, zone in objectives(fight, True):
        if zone.second == OPEN:
            rule.judge(fight, zone)
        if zone.second == MET:
            won.append(zone.first)
        elif zone.second == FAILED and term(zone, VITAL):
            won.append(1 - zone.first)
    return UNDECIDED if not won else won[0] if won[0] == won[-1] else DRAW


def close_round(fight: Fight) -> int:
    """As `verdict`, once the round's end has had its effect. Before the first, it says what they are."""
    if fight.round == 0:
        for rule, zone in objectives(fight) if fight.log is not None else []:
            fight.tell("objective", None, headline(fight, rule, zone))
        return UNDECIDED
    for rule, zone in objectives(fight):
        rule.round_ends(fight, zone)
    if verdict(fight) == UNDECIDED:
        for rule, zone in objectives(fight):
            if 0 < zone.rounds <= fight.round:
                rule.time_is_up(fight, zone)
    return verdict(fight)


def still_to_play_for(fight: Fight) -> bool:
    return any(fight.round < (zone.rounds or PATIENCE) for _, zone in objectives(fight))


def headline(fight: Fight, rule: Objective, zone: Mark) -> str:
    return f"The {'heroes' if zone.first == HEROES else 'villains'} must {rule.task(fight, zone)}."


def bulletins(fight: Fight) -> list[str]:
    """Each objective and how it stands, for the board."""
    lines: list[str] = []
    for rule, zone in objectives(fight, True):
        state = (
            rule.report(fight, zone) if zone.second == OPEN else "Done" if zone.second == MET else "Failed"
        )
        if zone.second == OPEN and zone.rounds > 0:
            state += f"{'; round' if state else 'Round'} {max(1, fight.round)} of {zone.rounds}"
        lines.append(f"{headline(fight, rule, zone)} {state[:1].upper()}{state[1:]}.")
    return lines
