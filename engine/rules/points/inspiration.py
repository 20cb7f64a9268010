"""The Inspiration surge in a fight: something true about a foe (L1052, L3113, L3147)."""

from typing import ClassVar, Final, final

from engine.combat.decisions import Choice, Option
from engine.combat.forms import Attack
from engine.combat.kit import among
from engine.combat.repute import LEVEL, shrugged
from engine.combat.state import Combatant, Fight
from engine.combat.turn import Turn
from engine.core.traits import DEFENSE, RESISTANCE, STATS, TENACITY
from engine.rules.complications import meaning
from engine.rules.points.acquiring import BROWSE
from engine.rules.points.designs import NEVER_MIND
from engine.rules.points.favours import FAVOUR_PRICE, Favour
from engine.rules.points.fiat import ESCAPE, FIAT
from engine.rules.points.luck import Fortune
from engine.rules.points.purse import receipt
from engine.rules.points.reflexes import Augmented
from engine.rules.points.support import CALLED
from engine.rules.traits.mortality import LethalImmunity
from engine.rules.traits.shifting_state import ShiftingState

GUARDS: Final = [DEFENSE, RESISTANCE, TENACITY]


@final
class Insight:
    """One answer, and what counts as seen once it is given."""

    def __init__(self, text: str, traits: list[str], facts: int = 0) -> None:
        self.text = text
        self.traits = traits
        self.facts = facts


def _weaknesses(foe: Combatant) -> Insight:
    found: list[str] = []
    traits = ["its weaknesses"]
    for rule in among(foe.character.rules, ShiftingState):
        for state in rule.states:
            if state.weak:
                found.append(f"while {state.name}, weak to {' and '.join(state.weak).lower()} attacks")
                traits.append(rule.secret)
    for bane in among(foe.character.rules, LethalImmunity):
        found.append(f"has no immunity to {', '.join(bane.details).lower()}, which can kill")
        traits.append(bane.secret)
    for trouble in foe.character.troubles:
        found.append(f"has a complication to exploit, {trouble.name} ({meaning(trouble, foe)})")
    return Insight("; ".join(found), traits)


def _guards(foe: Combatant) -> Insight:
    stats = foe.character.stats
    lowest = min([stats[stat] for stat in GUARDS])
    facts = 0
    weakest: list[str] = []
    others: list[str] = []
    for stat in GUARDS:
        facts |= 1 << stat
        (weakest if stats[stat] == lowest else others).append(f"{STATS[stat].title()} {stats[stat]}")
    text = f"has no weak side: {', '.join(weakest)}"
    if others:
        text = f"is weakest in {' and '.join(weakest)}, against {' and '.join(others)}"
    return Insight(text, [], facts)


def _immunities(foe: Combatant) -> Insight:
    rules = [rule for rule in foe.character.rules if rule.key.startswith("immunity.")]
    names = ", ".join([rule.as_bought() for rule in rules])
    traits = [rule.secret for rule in rules] + [shrugged(each) for each in foe.character.ignores]
    return Insight(f"is protected by {names}" if names else "", traits)


def _attacks(foe: Combatant) -> Insight:
    names = [power.name for power in foe.character.powers[1:] if isinstance(power.whole, Attack)]
    return Insight(f"can attack with {', '.join(names)}" if names else "", names)


def _future(fight: Fight, foe: Combatant) -> Insight:
    waiting = [each.name for each in fight.wings if each.side == foe.side]
    waiting = [name for name in waiting if CALLED + name not in fight.notes]
    found = [f"may call on {', '.join(waiting)}"] if waiting else []
    if any(mark.rule.key == FIAT.key and mark.text == ESCAPE for mark in foe.marks):
        found.append("will get away if beaten")
    return Insight(" and ".join(found), ["its future"])


def insights(fight: Fight, who: Combatant, foe: Combatant) -> list[Insight]:
    """Those not yet known, the most useful first."""
    found = [_future(fight, foe)] if TemporalInspiration.id in who.kit.ranks else []
    found.append(_weaknesses(foe))
    if fight.secretive:
        found += [_guards(foe), _immunities(foe), _attacks(foe)]
    repute = foe.repute
    return [
        each
        for each in found
        if each.text and (each.facts & ~repute.facts != 0 or any(repute.hides(name) for name in each.traits))
    ]


@final
class Inspiration(Favour):
    id: ClassVar[str] = "surge.inspiration"
    name: ClassVar[str] = "Inspiration"
    summary: ClassVar[str] = "For 20 points, get a real hint: a clue, a way forward or a foe's weakness."
    ruling: ClassVar[str] = (
        "In a fight it is bought on your turn, and gives a foe's weaknesses and complications, or else its "
        "weakest stat, its immunities or its attacks, which then count as seen. In a story it sorts false "
        "leads, gives a clue or eases a task. With nothing useful to give, nothing is charged."
    )

    def browse(self, turn: Turn) -> None:
        fight = turn.fight
        actor = turn.actor
        options = [NEVER_MIND]
        listed: list[object] = []
        for foe in turn.foes():
            if foe.standing() and foe.repute not in listed and insights(fight, actor, foe):
                listed.append(foe.repute)
                self.sell(fight, actor, Option(self, "inspiration", foe), FAVOUR_PRICE, options)
        if len(options) == 1:
            fight.tell("uninspired", actor)
            return
        choice = Choice("inspiration", fight, actor, options)
        choice.merits = [0.0] + [0.001] * (len(options) - 1)
        option = choice.ask()
        if option is not NEVER_MIND and self.pay(fight, actor, option):
            foe = option.affected()[0]
            for insight in insights(fight, actor, foe)[: 1 + receipt(option).augmented]:
                foe.repute.facts |= insight.facts | LEVEL
                for trait in insight.traits:
                    foe.repute.show(trait)
                fight.tell("insight", actor, insight.text, target=foe)

    def label(self, option: Option) -> str:
        if option.verb == BROWSE:
            return "Inspiration: look for a weakness"
        return f"Inspiration about {option.affected()[0].name}"


@final
class AugmentedInspiration(Augmented):
    id: ClassVar[str] = "fortune.augmented-inspiration"
    name: ClassVar[str] = "Augmented Inspiration"
    summary: ClassVar[str] = "An Inspiration surge answers one more question for each degree of a Luck check."
    ruling: ClassVar[str] = "Each further answer is the next hint that Inspiration would have given."
    improves: ClassVar[str] = "surge.inspiration"
    rough_worth: ClassVar[int] = 20


@final
class TemporalInspiration(Fortune):
    id: ClassVar[str] = "fortune.temporal-inspiration"
    name: ClassVar[str] = "Temporal Inspiration"
    summary: ClassVar[str] = "An Inspiration surge can ask about the past or the future."
    ruling: ClassVar[str] = (
        "In a fight it can show who will be called in, and who will get away. In a story it can show the "
        "next fight that lies ahead, or a clue that is not yet within reach. Scope is not counted."
    )
