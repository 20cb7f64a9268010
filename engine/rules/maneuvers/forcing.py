"""Maneuvers that come with something else, such as an advantage or a hazard, and take no Maneuver action."""

from typing import Final, final

from engine.combat.conditions import BRUISED
from engine.combat.decisions import PASS, Choice, Option, Roll, plain
from engine.combat.field import Spot
from engine.combat.hooks import TOTAL_WARD, Rule
from engine.combat.kit import among
from engine.combat.prospect import FOR_THE_SCENE, Prospect
from engine.combat.state import Combatant, Fight
from engine.combat.strike import Strike
from engine.core.checks import CIRCUMSTANCE_CAP, SKILL_CHECK, Check
from engine.core.traits import DEFENSE, PROWESS, RESISTANCE
from engine.rules.maneuvers.contests import shrugs_off, ward
from engine.rules.maneuvers.holds import Hold
from engine.rules.maneuvers.maneuvering import Maneuver, Maneuvering
from engine.rules.maneuvers.manhandling import Manhandling

NO_MANEUVER: Final = plain(PASS, "No maneuver")
WEAR_TRADED: Final = 2  # tier 0 conditions for one maneuver
IMPOSE: Final = "manhandle"
TRADE: Final = "disrupt"


@final
class Imposing(Rule):
    """Tells an agent what a maneuver that cannot fail is worth."""

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        rule = option.rule
        assert isinstance(rule, Maneuver) and option.target is not None
        rule.expects(choice.fight, choice.actor, option, prospect, 1.0)
        if choice.kind == TRADE:
            prospect.imposes(option.target, BRUISED, FOR_THE_SCENE, -float(WEAR_TRADED))


IMPOSING: Final = Imposing()


def choices_on(fight: Fight, actor: Combatant, target: Combatant, advanced: bool = False) -> list[Option]:
    """Any distance will do, except for a hold, which would end at once."""
    options: list[Option] = []
    if not target.present():
        return options
    for rule in among(actor.kit.maneuvers, Manhandling):
        if isinstance(rule, Hold) and not rule.in_range(fight, actor, target, None):
            continue
        for option in rule.ways_on(fight, actor, target, None):
            against = rule.subjects(option)
            immune = max(ward(target, actor, DEFENSE, against), ward(target, actor, RESISTANCE, against))
            if immune < TOTAL_WARD and (advanced or not rule.is_advanced(option)):
                option.action = 0
                option.seer = IMPOSING
                options.append(option)
    return options


def choose_one(kind: str, fight: Fight, actor: Combatant, options: list[Option], origin: Spot | None) -> bool:
    """Offers the maneuvers, and carries out the one taken."""
    if not options:
        return False
    option = Choice(kind, fight, actor, [NO_MANEUVER] + options).ask()
    rule = option.rule
    if not isinstance(rule, Maneuver):
        return False
    action = Maneuvering(fight, actor)
    action.origin = origin
    rule.carry_out(action, option)
    return True


def impose(
    fight: Fight, actor: Combatant, target: Combatant, advanced: bool = False, origin: Spot | None = None
) -> bool:
    """The actor may affect the target with one maneuver of its choice, with no checks."""
    return choose_one(IMPOSE, fight, actor, choices_on(fight, actor, target, advanced), origin)


def trade_wear(strike: Strike, origin: Spot | None = None, kinds: list[str] | None = None) -> None:
    """From a `landing` hook: pairs of a bruising hit's tier 0 conditions may become maneuvers (L2193)."""
    fight = strike.fight
    target = strike.target
    while strike.bruises and strike.chosen_wear(strike.degrees, True) >= WEAR_TRADED:
        options = choices_on(fight, strike.attacker, target)
        if kinds is not None:
            options = [each for each in options if each.verb in kinds]
        if not choose_one(TRADE, fight, strike.attacker, options, origin):
            return
        strike.wear_spared += WEAR_TRADED


def force(
    fight: Fight,
    name: str,
    target: Combatant,
    rank: int,
    source: Combatant | None = None,
    origin: Spot | None = None,
    circumstance: int = 0,
) -> bool:
    """A hazard's maneuver, such as "trip". Its rank is its rescaled Prowess and its Strength (L583).

    The source is only there for immunities to judge. A Launch is away from the origin.
    """
    for rule in among(target.kit.maneuvers, Manhandling):
        if rule.key == f"maneuver.{name}" and target.present() and rule.would_befall(target):
            against = rule.subjects(Option(rule, rule.key))
            bonus = ward(target, source or target, RESISTANCE, against)
            if ward(target, source or target, DEFENSE, against) == TOTAL_WARD:
                bonus = TOTAL_WARD
            elif bonus != TOTAL_WARD:
                bonus = min(CIRCUMSTANCE_CAP, bonus + circumstance)
            check = Check(SKILL_CHECK, target.rescaled(PROWESS) + bonus, 11 + rank, target.rank)
            check.doomed = target.health.status.impotent
            check.best = 1
            roll = Roll("footing", fight, target, check)
            roll.skill = PROWESS
            if shrugs_off(roll, rule):
                return False
            rule.befall(fight, target, rank, max(0, check.dc - roll.total()), origin)
            return True
    return False
