"""The conditions of objects: their own tree, and their versions of everyone's (L493, L1216-1243)."""

from typing import ClassVar, Final, final

from engine.combat.conditions import OBJECT_DAMAGE, Kind
from engine.combat.hooks import Rule
from engine.combat.state import Combatant

BREACHED: Final = OBJECT_DAMAGE[0]
WRECKED: Final = OBJECT_DAMAGE[1]
RUINED: Final = OBJECT_DAMAGE[2]
DESTROYED: Final = OBJECT_DAMAGE[3]


def breaches(thing: Combatant) -> int:
    total = 0
    for held in thing.health.conditions:
        if held.kind is BREACHED:
            total += held.count
    return total


def rule_of(kind: Kind) -> str:
    """The id that a house rule would switch off, to spare objects this condition."""
    if kind is BREACHED:
        return Breach.id
    if kind is WRECKED:
        return Broken.id
    return f"{'condition' if kind in OBJECT_DAMAGE else 'option'}.object-{kind.name.lower()}"


@final
class Breach(Rule):
    id: ClassVar[str] = "condition.object-breach"
    name: ClassVar[str] = "Breach"
    summary: ClassVar[str] = (
        "The object is holed: -1 Resistance for each Breach, and Total Cover drops to Full."
    )
    ruling: ClassVar[str] = (
        "Shown as Breached. One degree of failure against an Energy or Physical attack. Breaches add up, "
        "and never make a hole big enough to walk through. A breached wall gives at most Full Concealment."
    )


@final
class Broken(Rule):
    id: ClassVar[str] = "condition.object-broken"
    name: ClassVar[str] = "Broken"
    summary: ClassVar[str] = "The object stops working, and no longer gives cover or bars the way."
    ruling: ClassVar[str] = (
        "Shown as Wrecked, to tell it from the tier 4 Injury. Two degrees of failure; a second makes it "
        "Ruined."
    )


@final
class Ruined(Rule):
    id: ClassVar[str] = "condition.object-ruined"
    name: ClassVar[str] = "Ruined"
    summary: ClassVar[str] = "The object is wrecked past any repair short of rebuilding it."
    ruling: ClassVar[str] = "Three degrees of failure; a second makes it Destroyed."


@final
class Destroyed(Rule):
    id: ClassVar[str] = "condition.object-destroyed"
    name: ClassVar[str] = "Destroyed"
    summary: ClassVar[str] = "Nothing is left of the object."
    ruling: ClassVar[str] = "Four degrees of failure."


@final
class Dazed(Rule):
    id: ClassVar[str] = "option.object-dazed"
    name: ClassVar[str] = "Dazed"
    summary: ClassVar[str] = "The object switches off, until someone in reach spends a move action on it."


@final
class Staggered(Rule):
    id: ClassVar[str] = "option.object-staggered"
    name: ClassVar[str] = "Staggered"
    summary: ClassVar[str] = "The object switches off at the end of every round."


@final
class Stunned(Rule):
    id: ClassVar[str] = "option.object-stunned"
    name: ClassVar[str] = "Stunned"
    summary: ClassVar[str] = "The object switches off, and nobody can switch it on."


@final
class Impaired(Rule):
    id: ClassVar[str] = "option.object-impaired"
    name: ClassVar[str] = "Impaired"
    summary: ClassVar[str] = "The object's own attacks and checks are at -2."


@final
class Disabled(Rule):
    id: ClassVar[str] = "option.object-disabled"
    name: ClassVar[str] = "Disabled"
    summary: ClassVar[str] = "The object's own attacks and checks are at -5."


@final
class Impotent(Rule):
    id: ClassVar[str] = "option.object-impotent"
    name: ClassVar[str] = "Impotent"
    summary: ClassVar[str] = "The object's own attacks and checks always fail."


@final
class Injured(Rule):
    id: ClassVar[str] = "option.object-injured"
    name: ClassVar[str] = "Injured"
    summary: ClassVar[str] = "The object has -2 Resistance, and whatever Bruises it adds one more."


@final
class Wounded(Rule):
    id: ClassVar[str] = "option.object-wounded"
    name: ClassVar[str] = "Wounded"
    summary: ClassVar[str] = "An Injured object at -5 Resistance, whose every Breach is two."


@final
class Maimed(Rule):
    id: ClassVar[str] = "option.object-maimed"
    name: ClassVar[str] = "Maimed"
    summary: ClassVar[str] = "A Wounded object whose Resistance checks fail by twice as much."


@final
class Influenced(Rule):
    id: ClassVar[str] = "option.object-influenced"
    name: ClassVar[str] = "Influenced"
    summary: ClassVar[str] = "You can give the object the orders that anyone could."
    ruling: ClassVar[str] = "A machine leaves you alone."


@final
class Compelled(Rule):
    id: ClassVar[str] = "option.object-compelled"
    name: ClassVar[str] = "Compelled"
    summary: ClassVar[str] = "You can give the object the orders that its users could."
    ruling: ClassVar[str] = "A machine leaves your whole side alone, and your side may switch it on and off."


@final
class Controlled(Rule):
    id: ClassVar[str] = "option.object-controlled"
    name: ClassVar[str] = "Controlled"
    summary: ClassVar[str] = "You can give the object the orders that its administrators could."
    ruling: ClassVar[str] = "A machine fights for your side, but its owners can still switch it off."


@final
class Commanded(Rule):
    id: ClassVar[str] = "option.object-commanded"
    name: ClassVar[str] = "Commanded"
    summary: ClassVar[str] = "The object obeys you, and nobody else."
    ruling: ClassVar[str] = "A machine fights for your side, and its owners cannot switch it off."
