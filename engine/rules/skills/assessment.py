"""Sizing up a foe (L2151)."""

from typing import ClassVar, Final, final

from engine.combat.decisions import Choice, Option, Roll
from engine.combat.forms import Attack
from engine.combat.hooks import Rule
from engine.combat.modes import NO_NEEDS
from engine.combat.prospect import Prospect
from engine.combat.repute import EVERY_STAT, FIRST_SKILL, LEVEL, shrugged
from engine.combat.state import Combatant
from engine.combat.turn import Turn
from engine.core.checks import Check
from engine.core.traits import DECEPTION, INSIGHT, STATS, TENACITY
from engine.rules.skills.interaction import percent
from engine.rules.skills.manipulation import in_view

ASSESSED: Final = "assessed "  # with a foe's index, a note on whoever has tried
TRADE_OFFS: Final = EVERY_STAT & ~(1 << TENACITY)
THOROUGH: Final = 3  # degrees


@final
class Assessment(Rule):
    id: ClassVar[str] = "advantage.assessment"
    name: ClassVar[str] = "Assessment"
    summary: ClassVar[str] = (
        "Size foes up with Insight, for free: PL, then trade-offs, then stats, attacks and immunities."
    )
    ruling: ClassVar[str] = (
        "One roll covers every foe in view not yet tried, and your whole side learns the result. In a task, "
        "it tells you the opponent's PL, then their best skills, and then earns a question."
    )
    cost: ClassVar[int] = 1
    basic: ClassVar[bool] = True

    def offer(self, turn: Turn, options: list[Option]) -> None:
        if turn.own and turn.actor.health.status.able[NO_NEEDS] and _strangers(turn):
            options.append(Option(self, "assess"))

    def perform(self, turn: Turn, option: Option) -> None:
        actor = turn.actor
        foes = _strangers(turn)
        if not foes:
            return
        roll = Roll("assess", turn.fight, actor, _check(actor, foes))
        roll.skill = INSIGHT
        roll.make()
        told: list[object] = []
        for foe in foes:
            actor.notes[f"{ASSESSED}{foe.index}"] = 1
            foe.repute.facts |= FIRST_SKILL << DECEPTION
            degrees = roll.check.against(_dc(foe), actor.rank, foe.rank).degrees(roll.natural)
            if degrees > 0 and foe.repute not in told:
                told.append(foe.repute)
                turn.fight.tell("assesses", actor, _lay_bare(foe, degrees), target=foe)

    def label(self, option: Option) -> str:
        return "Size up your foes"

    def note(self, choice: Choice, option: Option) -> str:
        return f"{percent(_check(choice.actor, _strangers(choice)).chance())} to learn something"

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        for foe in _strangers(choice):
            prospect.learns(foe)


def _strangers(choice: Choice) -> list[Combatant]:
    actor = choice.actor
    return [
        foe
        for foe in choice.fight.foes(actor)
        if foe.standing()
        and f"{ASSESSED}{foe.index}" not in actor.notes
        and in_view(choice.fight, actor, foe)
    ]


def _dc(foe: Combatant) -> int:
    return 11 + foe.health.status.skills[DECEPTION]


def _check(actor: Combatant, foes: list[Combatant]) -> Check:
    """Against the easiest, since every point above that may count."""
    check = actor.skill_check(INSIGHT, NO_NEEDS, min([_dc(foe) for foe in foes]))
    check.by_points = True
    return check


def _lay_bare(foe: Combatant, degrees: int) -> str:
    """Returns what was learnt, in words."""
    character = foe.character
    facts = EVERY_STAT if degrees >= THOROUGH else TRADE_OFFS if degrees == 2 else 0
    foe.repute.facts |= facts | LEVEL
    found = [f"PL {character.pl}"]
    found += [f"{STATS[at].title()} {character.stats[at]}" for at in range(len(STATS)) if facts >> at & 1]
    if degrees < THOROUGH:
        return ", ".join(found)
    for power in character.powers[1:]:
        if isinstance(power.whole, Attack):
            foe.repute.show(power.name)
            found.append(power.name)
    for rule in character.rules:
        if rule.key.startswith("immunity."):
            foe.repute.show(rule.secret)
            found.append(rule.as_bought())
    for condition in character.ignores:
        foe.repute.show(shrugged(condition))
    return ", ".join(found)
