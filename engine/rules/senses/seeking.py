"""Pinpoint, and what every way of finding the hidden shares (L1783-1787)."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.decisions import MOVE, Choice, Option, Roll
from engine.combat.forms import Attack
from engine.combat.hooks import Rule
from engine.combat.marks import end, put
from engine.combat.modes import FULL, NONE, TOTAL, needs
from engine.combat.prospect import Prospect
from engine.combat.senses import Sense
from engine.combat.sight import Sighting, concealment, in_plain_view, regard
from engine.combat.state import NEXT_TURN_END, TURN_END, Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.combat.targeting import cover
from engine.combat.turn import Turn
from engine.core.checks import Check
from engine.core.traits import PERCEPTION, STEALTH
from engine.rules.skills.interaction import percent
from engine.rules.skills.passives import passive_dc

FULL_FOCUS: Final = needs(NONE, FULL)
ELUDED: Final = "skill-action.elude"


def move_on(rule: Rule, verb: str, foe: Combatant) -> Option:
    """A personal move action that concerns a foe, and does not target it."""
    option = Option(rule, verb, None, foe.index)
    option.action = MOVE
    option.text = foe.name
    return option


def main_attack(who: Combatant) -> Attack | None:
    """The one that it has put the most into, which is near enough the one that it will use."""
    best: Attack | None = None
    for attack in who.health.status.attacks:
        if attack.ready(who) and (best is None or len(attack.rules) >= len(best.rules)):
            best = attack
    return best


def promise_attack(fight: Fight, who: Combatant, foe: Combatant, times: float, prospect: Prospect) -> None:
    """It gets to attack a foe that it otherwise could not."""
    attack = main_attack(who)
    if attack is not None and foe.standing():
        prospect.strikes(Strike(fight, who, foe, attack, foe.spot), times)


def within_a_charge(who: Combatant, foe: Combatant) -> bool:
    health = who.health
    return who.spot.distance(foe.spot) <= health.longest_reach(health.status.shoots) + health.speed


class Seeking(Rule):
    """An action that agents weigh whenever they have nobody to attack, whatever their build."""

    universal: ClassVar[bool] = True

    def suits(self, character: Character) -> bool:
        return False


@final
class Pinpoint(Seeking):
    """Its mark is on the observer, and holds the index of the subject."""

    id: ClassVar[str] = "skill-action.pinpoint"
    name: ClassVar[str] = "Pinpoint"
    summary: ClassVar[str] = (
        "Roll Perception to place a foe by a sense you cannot aim with: Total becomes Full."
    )
    ruling: ClassVar[str] = (
        "It lasts to the end of your next turn, when you may renew it. The foe's concealment does not raise "
        "the DC. Everyone knows roughly where a foe is unless it has Eluded them, so they can close in, or "
        "aim an area."
    )

    def offer(self, turn: Turn, options: list[Option]) -> None:
        fight = turn.fight
        actor = turn.actor
        if not turn.can(MOVE, FULL_FOCUS):
            return
        for foe in turn.foes():
            if not in_plain_view(fight, actor, foe) and foe.present():
                if foe is not actor and not has_lost(actor, foe):
                    sighting = regard(fight, actor, foe)
                    if self._running_out(actor, foe):
                        sighting.most = TOTAL
                    if sighting.level() == TOTAL and _keenest(sighting) is not None:
                        options.append(move_on(self, "pinpoint", foe))

    def _running_out(self, who: Combatant, foe: Combatant) -> bool:
        """Whether its own fix on the foe ends with this turn."""
        for mark in who.marks:
            if mark.rule.key == self.key and mark.first == foe.index and mark.source == who.index:
                return mark.until == TURN_END
        return False

    def check(self, who: Combatant, foe: Combatant) -> Check:
        check = who.skill_check(PERCEPTION, FULL_FOCUS, passive_dc(foe, STEALTH, who), foe.rank, foe.index)
        check.best = 1
        return check

    def perform(self, turn: Turn, option: Option) -> None:
        fight = turn.fight
        foe = fight.combatants[option.amount]
        sense = _keenest(regard(fight, turn.actor, foe))
        roll = Roll("pinpoint", fight, turn.actor, self.check(turn.actor, foe))
        roll.skill = PERCEPTION
        roll.option = option
        roll.opponent = foe
        if roll.make() > 0 and sense is not None:
            self.fix(fight, turn.actor, foe, turn.actor, NEXT_TURN_END)
            fight.tell("pinpoints", turn.actor, sense.name, target=foe)

    def fix(
        self, fight: Fight, observer: Combatant, subject: Combatant, timer: Combatant, until: int
    ) -> None:
        mark = Mark(self, timer.index, until, subject.index)
        mark.text = subject.name
        for held in observer.marks.copy():
            if held.rule.key == self.key and held.first == mark.first and held.source == mark.source:
                end(fight, observer, held)
        put(fight, observer, mark)

    def mark_sighting(self, holder: Combatant, mark: Mark, sighting: Sighting) -> None:
        if holder is sighting.observer and sighting.subject.index == mark.first:
            sighting.most = min(sighting.most, FULL)

    def label(self, option: Option) -> str:
        return f"Pinpoint {option.text}"

    def note(self, choice: Choice, option: Option) -> str:
        chance = self.check(choice.actor, choice.fight.combatants[option.amount]).chance()
        return f"{percent(chance)} to be able to attack, against +5 Defense"

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"has a fix on {mark.text}"

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        fight = choice.fight
        who = choice.actor
        foe = fight.combatants[option.amount]
        attack = main_attack(who)
        if attack is None:
            return
        if self._running_out(who, foe):
            # It saves looking next turn, when a failure would cost the attack.
            chance = self.check(who, foe).chance()
            promise_attack(fight, who, foe, chance * (1.1 - chance), prospect)
        # Walking up to it, or round the wall, is better where that would do.
        elif within_a_charge(who, foe) and cover(fight, who, attack, who.spot, foe.spot) != TOTAL:
            promise_attack(fight, who, foe, self.check(who, foe).chance(), prospect)
        elif concealment(fight, who, foe.spot, foe, foe.spot) == TOTAL:
            promise_attack(fight, who, foe, self.check(who, foe).chance() / 2, prospect)


PINPOINT: Final = Pinpoint()


def has_lost(who: Combatant, foe: Combatant) -> bool:
    """Whether the foe has Eluded it."""
    return len(who.marks) > 0 and who.mark_of(ELUDED, foe.index) is not None


def _keenest(sighting: Sighting) -> Sense | None:
    best: Sense | None = None
    least = TOTAL
    for sense in sighting.senses:
        level = sighting.through(sense)
        if level < least:
            best = sense
            least = level
    return best


class Hiding(Rule):
    """A rule whose marks keep something from their holder, until a Scan finds it."""

    def dc_to_find(self, fight: Fight, mark: Mark) -> int:
        raise NotImplementedError

    def found(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        raise NotImplementedError

    def promise_finding(
        self, fight: Fight, holder: Combatant, mark: Mark, chance: float, prospect: Prospect
    ) -> None:
        """What that would do, as `foresee` says it."""
