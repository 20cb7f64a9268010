"""Additional Sense, Subtle and Insidious (L2574, L2702, L2792)."""

from typing import ClassVar, Final, final

from engine.combat.conditions import NOBODY
from engine.combat.decisions import FREE, Option, Roll
from engine.combat.deeds import Deed
from engine.combat.forms import Form
from engine.combat.hooks import Rule, RuleError
from engine.combat.marks import end, put
from engine.combat.senses import ALL_SENSES, ORDINARY_SENSES, SENSE_TYPES, VISION, Veil
from engine.combat.state import SCENE_END, Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.combat.turn import Turn
from engine.core.traits import PERCEPTION, STEALTH
from engine.core.words import tidy
from engine.rules.modifiers.aiming import LENDING, name_of
from engine.rules.senses.bought import sense_name
from engine.rules.skills.edges import degrees_of_edge

EVERY_SENSE: Final = 10  # ranks
CURES: Final = ("effect.healing", "skill-action.aid-recovery", "skill-action.speed-recovery")


@final
class AdditionalSense(Rule):
    id: ClassVar[str] = "extra.additional-sense"
    name: ClassVar[str] = "Additional Sense"
    summary: ClassVar[str] = (
        "The power covers more than vision: 1 rank a sense, 2 a sense type, or 10 for all."
    )
    ruling: ClassVar[str] = (
        "The ranks are worked out from the brackets. To leave vision out, add 'Quirk 2 [No Vision]'."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Concealment (Additional Sense [Hearing, Visual])",
        "Illusion (Additional Sense 10)",
        "Concealment (Additional Sense [Detect [Heat]])",
    )
    cost: ClassVar[int] = 1
    niche: ClassVar[bool] = True
    max_ranks: ClassVar[int] = EVERY_SENSE
    takes_details: ClassVar[bool] = True
    effects: ClassVar[tuple[str, ...]] = ("Concealment", "Illusion", "Perceive", "Commune")
    goes_on: ClassVar[str] = "a power that works through a sense"

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.senses = 0
        self.detects: list[str] = []
        self.needed = 0
        for detail in self.details:
            self._read(sense_name(detail.partition("[")[0]), tidy(detail.partition("[")[2].rstrip("] ")))
        if max(ranks, self.needed) >= EVERY_SENSE:
            self.senses = ALL_SENSES
            self.needed = EVERY_SENSE

    def _read(self, word: str, inner: str) -> None:
        if word == "detect" and inner:
            self.detects.append(inner)
            self.needed += 1
        elif word in ORDINARY_SENSES and not inner:
            self.senses |= ORDINARY_SENSES[word]
            self.needed += 1
        elif word in SENSE_TYPES and not inner:
            self.senses |= SENSE_TYPES[word]
            self.needed += 2
        elif word == "all":
            self.needed += EVERY_SENSE
        else:
            known = [each.title() for each in list(ORDINARY_SENSES) + list(SENSE_TYPES)]
            raise RuleError(
                f"'{word}' is not a sense or a sense type, as in 'Additional Sense [Hearing, Detect [Heat]]'",
                word,
                known,
            )

    def price(self, bought: list[Rule]) -> int:
        return self.cost * max(self.ranks, self.needed)

    def objection(self, form: Form) -> str:
        if self.ranks > self.needed:
            return "Additional Sense needs a sense for each rank, as in 'Additional Sense [Hearing]'"
        return "" if form.ranks("extra.sensory-link") else Rule.objection(self, form)


def veil_of(form: Form, user: int, level: int, kind: int) -> Veil:
    """Concealment from the senses that a power covers."""
    veil = Veil(VISION, kind, user, tidy(f"{form.effect.name} {form.name}"))
    veil.level = level
    veil.subjects = form.subjects
    for rule in form.rules:
        if isinstance(rule, AdditionalSense):
            veil.senses |= rule.senses
            veil.detects = (veil.detects or []) + rule.detects
    for rule in form.rules:
        if rule.key == "flaw.quirk" and "no vision" in [tidy(detail) for detail in rule.details]:
            veil.senses &= ~VISION
    return veil


def sees_tricks(fight: Fight, observer: Combatant, actor: Combatant) -> bool:
    return degrees_of_edge(fight, observer, actor, PERCEPTION) > 0


@final
class Subtle(Rule):
    id: ClassVar[str] = "extra.subtle"
    name: ClassVar[str] = "Subtle"
    summary: ClassVar[str] = (
        "No display: it can make Surprise Attacks. Rank 2 (5 PP) halves the cost of keeping a Stealth edge."
    )
    ruling: ClassVar[str] = (
        "Foes with no Perception edge cannot react to a use that targets nobody else. At rank 2, nor can "
        "those you have a Stealth edge over react to any use."
    )
    examples: ClassVar[tuple[str, ...]] = ("Attack (Subtle)", "Attack (Ranged; Subtle 2)")
    cost: ClassVar[int] = 2
    max_ranks: ClassVar[int] = 2

    def price(self, bought: list[Rule]) -> int:
        return 2 if self.ranks == 1 else 5

    def used(self, deed: Deed) -> None:
        fight = deed.fight
        actor = deed.actor
        for foe in fight.foes(actor):
            stealthy = self.ranks >= 2 and degrees_of_edge(fight, actor, foe, STEALTH) > 0
            if (stealthy or not deed.on_another()) and not sees_tricks(fight, foe, actor):
                deed.reactors = [foe] if deed.reactors is None else deed.reactors + [foe]


@final
class Insidious(Rule):
    """Its mark is on each member of the victim's side who has not noticed, and holds the victim's index.

    For a power that stays in effect, it is on the holder or the zone's maker, and has the power's name.
    """

    id: ClassVar[str] = "extra.insidious"
    name: ClassVar[str] = "Insidious"
    summary: ClassVar[str] = (
        "What it did goes unnoticed until it tells, so nobody thinks to cure it or end it."
    )
    ruling: ClassVar[str] = (
        "It tells when the victim next rolls a check, is attacked, or is Down. Until then, only those with a"
        " Perception edge over you can treat or heal the victim. Surges against it are offered at once, as "
        "usual. Any other power cannot be ended by a Counter until whoever it is on rolls a check or is "
        "attacked or, for an Environment, until a foe in it takes an action. A Perception edge over you sees"
        " it at once. Hiding a Healing or a Nullify is not played."
    )
    cost: ClassVar[int] = 2
    effects: ClassVar[tuple[str, ...]] = (
        "Aid",
        "Attack",
        "Bestow",
        "Defend",
        "Environment",
        "Healing",
        "Nullify",
        "Transform",
        *LENDING,
    )
    goes_on: ClassVar[str] = "a power whose effect does not show at once"

    def idles(self, form: Form) -> bool:
        return form.effect.name in ("Healing", "Nullify")

    def lasts(self, deed: Deed, holder: Combatant, mark: Mark) -> None:
        fight = deed.fight
        user = deed.actor
        if deed.form is None or deed.form.effect.name in ("Attack", "Create"):
            return
        if not any(sees_tricks(fight, foe, user) for foe in fight.foes(user)):
            guise = Mark(self, user.index, SCENE_END, NOBODY if mark in fight.zones else holder.index)
            guise.text = name_of(mark)
            holder.marks.append(guise)

    def mark_witness(self, holder: Combatant, mark: Mark, deed: Deed) -> None:
        actor = deed.actor
        if mark.first == NOBODY and actor.side != holder.side and deed.option.action != FREE:
            for zone in deed.fight.zones:
                if zone.source == mark.source and name_of(zone) == mark.text:
                    if zone.rule.zone_covers(zone, actor.spot):
                        end(deed.fight, holder, mark)

    def struck(self, strike: Strike) -> None:
        if strike.landed is not None and not strike.target.health.down:
            fight = strike.fight
            victim = strike.target
            _reveal(fight, victim)
            for friend in fight.friends(victim):
                if friend is victim or not sees_tricks(fight, friend, strike.attacker):
                    mark = Mark(self, strike.attacker.index, SCENE_END, victim.index)
                    mark.second = 1  # the attack that left it is not over yet
                    put(fight, friend, mark)

    def mark_weathered(self, mark: Mark, strike: Strike) -> None:
        if strike.target.index == mark.first:
            if mark.second == 0:
                _reveal(strike.fight, strike.target)
            mark.second = 0

    def mark_after_roll(self, mark: Mark, roll: Roll) -> None:
        if roll.roller.index == mark.first:
            _reveal(roll.fight, roll.roller)

    def mark_forbids(self, mark: Mark, turn: Turn, option: Option) -> bool:
        rule = option.rule
        target = option.target
        if mark.text:
            return False
        return rule is not None and rule.key in CURES and target is not None and target.index == mark.first


def _reveal(fight: Fight, victim: Combatant) -> None:
    for friend in fight.friends(victim):
        for mark in friend.marks.copy():
            if mark.rule.key == Insidious.id and mark.first == victim.index:
                end(fight, friend, mark)
