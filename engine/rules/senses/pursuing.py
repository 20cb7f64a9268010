"""Piercing and Following senses, which keep hold of someone who has got out of view (L3405, L3419-3423)."""

from typing import ClassVar, Final, final

from engine.combat.conditions import NO_DURATION
from engine.combat.decisions import FREE, MOVE, Choice, Option
from engine.combat.deeds import Deed
from engine.combat.marks import begin, end
from engine.combat.modes import PARTIAL_FOCUS, TOTAL, step
from engine.combat.prospect import Prospect
from engine.combat.sight import Sighting, regard
from engine.combat.state import Combatant, Fight, Mark
from engine.combat.targeting import cover
from engine.combat.turn import Turn
from engine.core.checks import UNLIMITED
from engine.core.measures import SECONDS
from engine.core.traits import ACCURACY, STEALTH
from engine.rules.environments.projections import bypasses, projection_dc
from engine.rules.senses.bought import SenseTrait
from engine.rules.senses.seeking import has_lost, main_attack, move_on, promise_attack
from engine.rules.skills.edges import degrees_of_edge

PROJECTION: Final = "senses"
PEERED_AT: Final = 15.0  # feet around the spot
ROUND_SECONDS: Final = 6
LEVELS: Final = 4


@final
class Piercing(SenseTrait):
    """Its mark holds the sense's name, and the spot that is being looked into."""

    id: ClassVar[str] = "sense.piercing"
    name: ClassVar[str] = "Piercing"
    summary: ClassVar[str] = (
        "As a move action, turn the sense on one place, through whatever solid is between."
    )
    ruling: ClassVar[str] = (
        "You look where a foe now is, and perceive all within 15 ft of there until you look elsewhere. A foe "
        "with a Stealth edge over you stays hidden. Cover is unchanged."
    )
    examples: ClassVar[tuple[str, ...]] = ("Piercing (Vision)",)
    cost: ClassVar[int] = 5
    basic: ClassVar[bool] = True

    def offer(self, turn: Turn, options: list[Option]) -> None:
        actor = turn.actor
        sense = self.found_in(actor.kit) if turn.fight.zones else None
        if sense is None or not turn.can(MOVE, PARTIAL_FOCUS):
            return
        for foe in turn.foes():
            if foe.present() and not has_lost(actor, foe) and not _keeps_ahead(turn.fight, foe, actor):
                veils = regard(turn.fight, actor, foe).veils
                warded = projection_dc(turn.fight, foe.spot, PROJECTION, actor) == UNLIMITED
                if not warded and any(
                    veil.solid and not veil.sealed and veil.hinders(sense) for veil in veils
                ):
                    option = move_on(self, f"pierce by {sense.name}", foe)
                    if not any(other.verb == option.verb and other.amount == foe.index for other in options):
                        options.append(option)

    def perform(self, turn: Turn, option: Option) -> None:
        actor = turn.actor
        spot = turn.fight.combatants[option.amount].spot
        if not bypasses(turn.fight, actor, spot, PROJECTION):
            return
        mark = Mark(self, actor.index, 0)
        mark.text = self.sense_among(actor.kit.rules)
        mark.spot = spot
        for held in actor.marks.copy():
            if held.rule.key == self.key and held.text == mark.text:
                end(turn.fight, actor, held)
        begin(turn.fight, actor, mark, NO_DURATION, FREE)

    def sighting(self, sighting: Sighting) -> None:
        observer = sighting.observer
        sense = self.found_in(observer.kit) if sighting.veils and observer.marks else None
        if sense is None or _keeps_ahead(sighting.fight, sighting.subject, observer):
            return
        for mark in observer.marks:
            if mark.rule.key == self.key and mark.text == sense.name and mark.spot is not None:
                for veil in sighting.veils:
                    if veil.solid and not veil.sealed and mark.spot.distance(sighting.spot) <= PEERED_AT:
                        veil.yield_to(sense)

    def label(self, option: Option) -> str:
        return f"Peer through to {option.text}, by {option.verb.removeprefix('pierce by ') or 'Detect'}"

    def mark_label(self, mark: Mark, source: str) -> str:
        return "peering through obstacles"

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        fight = choice.fight
        who = choice.actor
        foe = fight.combatants[option.amount]
        sense = self.found_in(who.kit)
        attack = main_attack(who)
        if sense is None or attack is None or not attack.needs_sight or not foe.standing():
            return
        if cover(fight, who, attack, who.spot, foe.spot) == TOTAL:
            return
        sighting = regard(fight, who, foe)
        before = sighting.level()
        for veil in sighting.veils:
            if veil.solid and not veil.sealed:
                veil.yield_to(sense)
        prospect.shifts(who, ACCURACY, step(before) - step(sighting.level()), 2.0)
        if before == TOTAL and sighting.level() < TOTAL:
            promise_attack(fight, who, foe, 1.0, prospect)


def _keeps_ahead(fight: Fight, subject: Combatant, observer: Combatant) -> bool:
    return degrees_of_edge(fight, subject, observer, STEALTH) > 0


@final
class Following(SenseTrait):
    """Its owner's notes hold, for each foe, the last round of the memory and the level remembered."""

    id: ClassVar[str] = "sense.following"
    name: ClassVar[str] = "Following"
    summary: ClassVar[str] = (
        "Whoever the sense has found stays as clear to it for a while, however they hide."
    )
    ruling: ClassVar[str] = (
        "It lasts to the end of the 2nd round after at rank 1, the 5th at rank 2 and the 10th at rank 3. "
        "It is no help against Obscuring conditions."
    )
    examples: ClassVar[tuple[str, ...]] = ("Following 2 (Vision)",)
    cost: ClassVar[int] = 2
    max_ranks: ClassVar[int] = 0

    def _note(self, sense: str, subject: Combatant) -> str:
        return f"{self.key} {sense} {subject.index}"

    def _remembered(self, fight: Fight, owner: Combatant, sense: str, subject: Combatant) -> int:
        note = owner.notes.get(self._note(sense, subject), -1)
        return note % LEVELS if note // LEVELS >= fight.round else TOTAL

    def _notice(self, fight: Fight, owner: Combatant, subject: Combatant) -> None:
        sense = self.found_in(owner.kit)
        if sense is not None and subject.side != owner.side:
            sighting = regard(fight, owner, subject)
            sighting.followed = None
            level = sighting.through(sense, sense.accurate)
            if level < TOTAL and level <= self._remembered(fight, owner, sense.name, subject):
                rounds = int(SECONDS.at(min(self.ranks, 10))) // ROUND_SECONDS
                owner.notes[self._note(sense.name, subject)] = (fight.round + rounds) * LEVELS + level

    def witness(self, owner: Combatant, deed: Deed) -> None:
        self._notice(deed.fight, owner, deed.actor)

    def turn_starts(self, fight: Fight, owner: Combatant) -> None:
        for foe in fight.foes(owner):
            self._notice(fight, owner, foe)

    def moved(self, fight: Fight, owner: Combatant) -> None:
        self.turn_starts(fight, owner)

    def sighting(self, sighting: Sighting) -> None:
        name = self.sense_among(sighting.observer.kit.rules)
        level = self._remembered(sighting.fight, sighting.observer, name, sighting.subject)
        if level < TOTAL:
            if sighting.followed is None:
                sighting.followed = {}
            sighting.followed[name] = min(level, sighting.followed.get(name, TOTAL))
