"""The approaches that an advantage, a utility or a feature adds to a task."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from adventures.party import Hero
from adventures.script.tasks import Approach
from adventures.tasks.moves import Footwork, Move, written_moves
from adventures.tasks.ways import EASIER
from adventures.tasks.work import Work
from adventures.traits.raids import bases, prisoners
from engine.combat.state import Combatant
from engine.rules.scenes.bases import HoldingCells
from engine.rules.scenes.instincts import Tracking, Trackless
from engine.rules.scenes.learning import Contacts, EideticMemory
from engine.rules.scenes.means import ON_FILE, AlternateIdentity, SecurityClearance, Sustenance
from engine.rules.scenes.speech import Comprehensive

INTERVIEW_DCS = [21, 16, 11]  # by rank of Comprehensive Communication


@dataclass(frozen=True)
class Opening:
    trait: str  # by id
    suits: Callable[[frozenset[str]], object]  # the task's tags
    approach: Approach


def _opening(trait: str, suits: Callable[[frozenset[str]], object], text: str, **keys: Any) -> Opening:
    return Opening(trait, suits, Approach.model_validate({"text": text, **keys}))


def _is_legwork(tags: frozenset[str]) -> bool:
    return "information" in tags and not tags & {"social", "stealth"}


OPENINGS = [
    _opening(
        Contacts.id,
        _is_legwork,
        "Ask the right people",
        action="gather information",
        people=12,
        success="It takes three calls, and the third owes {hero} a favour.",
    ),
    _opening(
        SecurityClearance.id,
        lambda tags: "information" in tags and tags & ON_FILE,
        "Call for the files",
        action="gather information",
        success="They come in a locked bag, with a clerk attached.",
    ),
    _opening(
        EideticMemory.id,
        lambda tags: _is_legwork(tags) or "memory" in tags,
        "Remember where you have seen this before",
        action="recall fact",
        success="Page nine, lower left, under an advertisement for boots.",
    ),
    _opening(
        Tracking.id,
        lambda tags: tags & {"chase", "search", "tracks", "scent"},
        "Follow the trail",
        skill="perception",
        tags="tracks",
        success="They might as well have left signposts.",
    ),
    _opening(
        Trackless.id,
        lambda tags: {"travel", "fast"} <= tags and "chase" not in tags,
        "Leave them no trail",
        skill="stealth",
        tags="tracks",
        success="Behind {hero}, even the dust is as it was.",
    ),
    _opening(
        AlternateIdentity.id,
        lambda tags: tags & {"guarded", "official"} and "mindless" not in tags,
        "Show the papers in your other name",
        skill="deception",
        harder=-EASIER,
        success="They are checked, and they are perfectly genuine.",
    ),
]
UNHURRIED = Approach(text="Go where the others cannot breathe", skill="prowess", harder=-EASIER)


def _own(work: Work, who: Combatant) -> dict[str, Approach]:
    tags = work.tags
    found = {
        each.trait: each.approach for each in OPENINGS if each.trait in who.kit.ranks and each.suits(tags)
    }
    if tags & {"water", "airless"} and "physical" in tags:
        found |= {each.key: UNHURRIED for each in who.kit.find(Sustenance) if each.gives_air()}
    for rule in who.kit.find(Comprehensive) if "search" in tags else []:
        text = f"Ask the {rule.creatures()} what went on here"
        found[rule.key] = Approach(text=text, action="interview", dc=INTERVIEW_DCS[min(3, rule.ranks) - 1])
    return found


class Openings(Footwork):
    def moves(self, work: Work, hero: Hero) -> list[Move]:
        found = {key: each for who in hero.bodies if who.standing() for key, each in _own(work, who).items()}
        if _is_legwork(work.tags) and any(base.has(HoldingCells) for base in bases([hero])):
            for person in prisoners(work.stage)[:1]:
                text = f"Put it to {person.name}, in your cells"
                found[HoldingCells.id] = Approach(text=text, skill="intimidation", harder=-EASIER, once=True)
        if not found:
            return []
        # The trait bears just as well on an approach of the same kind that the author has written.
        taken = {_kind(move.approach) for move in written_moves(work) if not move.approach.needs}
        moves = {
            _kind(approach): Move(key, approach)
            for key, approach in found.items()
            if approach.harder or approach.dc or _kind(approach) not in taken
        }
        return list(moves.values())


def _kind(approach: Approach) -> tuple[object, ...]:
    return (approach.action,) if approach.action else (approach.skill, *approach.tags)
