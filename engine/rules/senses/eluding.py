"""Elude, Hide in Plain Sight and Stalking: getting out of mind, and staying there (L1016, L1920, L2227)."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.decisions import FREE, FULL_ACTION, Choice, Option
from engine.combat.deeds import Deed
from engine.combat.field import BESIDE, Spot
from engine.combat.hooks import Rule
from engine.combat.kit import Kit
from engine.combat.marks import end, put
from engine.combat.modes import CONTACT, EVERY_NEED, NONE, TOTAL
from engine.combat.movement import may_go, move, stride
from engine.combat.prospect import Prospect
from engine.combat.sight import Sighting, concealment, hidden
from engine.combat.state import SCENE_END, TURN_END, Combatant, Fight, Mark
from engine.combat.strike import UNSEEN, Strike
from engine.combat.turn import Turn
from engine.core.checks import Check
from engine.core.measures import FEET
from engine.core.traits import PERCEPTION, SPEED, STEALTH
from engine.rules.effects.concealment import stealth_action, stealth_needs, stealth_roll
from engine.rules.senses.seeking import ELUDED, Hiding, has_lost, promise_attack
from engine.rules.skills.edges import EDGE_IDS, degrees_of_edge, edge_dc, edge_mark, gain_edge, result_of
from engine.rules.skills.interaction import percent
from engine.rules.skills.passives import passive_dc

WAYS: Final = [
    ("north", 0.0, 1.0),
    ("east", 1.0, 0.0),
    ("south", 0.0, -1.0),
    ("west", -1.0, 0.0),
    ("north-east", 0.7, 0.7),
    ("south-east", 0.7, -0.7),
    ("south-west", -0.7, -0.7),
    ("north-west", -0.7, 0.7),
]


@final
class Elude(Hiding):
    """Its mark is on each foe who has lost track of its source, and holds where that was last known to be."""

    id: ClassVar[str] = "skill-action.elude"
    name: ClassVar[str] = "Elude"
    summary: ClassVar[str] = (
        "Hidden from every foe, roll Stealth so that they lose you, and keep it as an edge."
    )
    ruling: ClassVar[str] = (
        "Those who have lost you cannot target, Pinpoint or react to you, can head only for where they last "
        "knew you to be, and are Vulnerable to your Contact attacks. Each finds you again when your Stealth "
        "edge over them ends, when they Scan well enough, or by moving to where nothing hides you."
    )
    universal: ClassVar[bool] = True
    basic: ClassVar[bool] = True

    def offer(self, turn: Turn, options: list[Option]) -> None:
        actor = turn.actor
        if not turn.can(stealth_action(actor, FULL_ACTION), stealth_needs(actor, EVERY_NEED)):
            return
        if turn.chooser is not actor or actor.health.status.impotent:
            return
        if _unseen_at(turn.fight, actor, actor.spot):
            options.append(self._option(actor, "here"))
        if self.key in actor.kit.mastered:
            speed = actor.health.measure(SPEED)
            feet = min(stride(turn.fight, actor), FEET.at(min(speed // 2, speed - 1)))
            for name, east, north in WAYS if feet > 0.0 else []:
                spot = Spot(actor.spot.x + east * feet, actor.spot.y + north * feet, actor.spot.z)
                self._offer_slip(turn, name, turn.fight.field.inside(spot), options)

    def _offer_slip(self, turn: Turn, name: str, spot: Spot, options: list[Option]) -> None:
        actor = turn.actor
        if may_go(turn.fight, actor, spot) and _unseen_at(turn.fight, actor, spot):
            option = self._option(actor, name)
            option.spot = spot
            option.amount = round(actor.spot.distance(spot))
            if option.amount > 0:
                options.append(option)

    def _option(self, actor: Combatant, where: str) -> Option:
        option = Option(self, "elude")
        option.action = stealth_action(actor, FULL_ACTION)
        option.instant = self.name if option.action == FREE else ""
        option.tag = where
        return option

    def check(self, fight: Fight, who: Combatant) -> Check:
        dc = max([passive_dc(foe, PERCEPTION, who) for foe in _watchers(fight, who)] or [11])
        check = who.skill_check(STEALTH, stealth_needs(who, EVERY_NEED), dc)
        check.by_points = True
        return check

    def perform(self, turn: Turn, option: Option) -> None:
        fight = turn.fight
        actor = turn.actor
        known = actor.spot
        if option.spot is not None:
            move(fight, actor, option.spot)
        roll = stealth_roll("elude", fight, actor, self.check(fight, actor), option)
        if not roll.check.succeeds(roll.natural) or not actor.present():
            return
        gain_edge(fight, actor, STEALTH, roll)
        for foe in fight.foes(actor):
            if foe.present() and not has_lost(foe, actor) and degrees_of_edge(fight, actor, foe, STEALTH) > 0:
                mark = Mark(self, actor.index, SCENE_END)
                mark.spot = known
                put(fight, foe, mark)
                fight.tell("loses track", foe, target=actor)

    def mark_forbids(self, mark: Mark, turn: Turn, option: Option) -> bool:
        hider = turn.fight.combatants[mark.source]
        if option.target is not hider:
            return False
        if Deed(turn.fight, turn.actor, option).on_another() or mark.spot is None:
            return True
        return mark.spot.distance(hider.spot) > BESIDE

    def mark_silences(self, holder: Combatant, mark: Mark, against: Combatant) -> bool:
        return against.index == mark.source

    def marked_target(self, mark: Mark, strike: Strike) -> None:
        if strike.attacker.index == mark.source and strike.attack.delivery is CONTACT:
            if UNSEEN not in strike.target.kit.mastered:
                strike.expose()

    def mark_shaken(self, fight: Fight, holder: Combatant, mark: Mark, mover: Combatant) -> None:
        hider = fight.combatants[mark.source]
        if not hider.present():
            end(fight, holder, mark)
        elif mover is holder and hidden(fight, hider, holder) == NONE:
            self.found(fight, holder, mark)

    def dc_to_find(self, fight: Fight, mark: Mark) -> int:
        edge = edge_mark(fight.combatants[mark.source], STEALTH)
        return 0 if edge is None else result_of(edge)

    def found(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        hider = fight.combatants[mark.source]
        fight.tell("finds", holder, target=hider)
        for friend in fight.friends(holder):
            lost = friend.mark_of(self.key, hider.index)
            if lost is not None:
                end(fight, friend, lost)

    def promise_finding(
        self, fight: Fight, holder: Combatant, mark: Mark, chance: float, prospect: Prospect
    ) -> None:
        promise_attack(fight, holder, fight.combatants[mark.source], chance, prospect)

    def label(self, option: Option) -> str:
        return "Elude" if option.spot is None else f"Slip {option.amount} ft {option.tag}, and Elude"

    def note(self, choice: Choice, option: Option) -> str:
        return f"{percent(self.check(choice.fight, choice.actor).chance())} that they lose track of you"

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"has lost track of {source}"

    def suits(self, character: Character) -> bool:
        return character.skills[STEALTH] >= 5

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        """A turn to recover in, or else a safe approach. Hiding from a foe who hides too gets nowhere."""
        fight = choice.fight
        who = choice.actor
        if not any(has_lost(who, foe) for foe in fight.foes(who)):
            check = self.check(fight, who)
            check.dc = max([edge_dc(foe, STEALTH, who) for foe in _watchers(fight, who)] or [check.dc])
            chance = check.chance() if fight.plays(EDGE_IDS[STEALTH]) else 0.0
            prospect.shields(who, chance * (1.0 if who.health.worst_tier > 0 else 0.3))


def _watchers(fight: Fight, who: Combatant) -> list[Combatant]:
    return [foe for foe in fight.foes(who) if foe.standing() and not has_lost(foe, who)]


def _unseen_at(fight: Fight, who: Combatant, spot: Spot) -> bool:
    """By all who are aware of it, of whom there is at least one."""
    watchers = _watchers(fight, who)
    for foe in watchers:
        if concealment(fight, foe, foe.spot, who, spot) != TOTAL:
            return False
    return len(watchers) > 0


def losers(fight: Fight, hider: Combatant) -> list[Combatant]:
    """Those who have lost track of it."""
    return [foe for foe in fight.foes(hider) if has_lost(foe, hider)]


@final
class HideInPlainSight(Rule):
    id: ClassVar[str] = "advantage.hide-in-plain-sight"
    name: ClassVar[str] = "Hide in Plain Sight"
    summary: ClassVar[str] = (
        "You can dart a short way into hiding as part of Eluding, and nobody sees where to."
    )
    ruling: ClassVar[str] = "You are offered each of the eight directions that would leave you hidden."
    cost: ClassVar[int] = 1

    def equip(self, kit: Kit) -> None:
        kit.mastered.add(ELUDED)


@final
class Stalking(Rule):
    """Its mark lists each combatant's level as the turn began, and holds first whether that still counts."""

    id: ClassVar[str] = "stance.stalking"
    name: ClassVar[str] = "Stalking"
    summary: ClassVar[str] = "The concealment that you start and end a turn with lasts all through it."
    ruling: ClassVar[str] = (
        "The end of the turn is taken on trust for as long as you have an action left to get back out of "
        "sight."
    )

    def turn_starts(self, fight: Fight, owner: Combatant) -> None:
        levels = [
            NONE if other.side == owner.side else hidden(fight, owner, other) for other in fight.combatants
        ]
        if max(levels) > NONE:
            mark = Mark(self, owner.index, TURN_END, 1)
            mark.numbers = levels
            put(fight, owner, mark)

    def mark_witness(self, holder: Combatant, mark: Mark, deed: Deed) -> None:
        if deed.actor is holder:
            mark.first = 1 if actions_left(deed) and self.key in holder.kit.ranks else 0

    def mark_sighting(self, holder: Combatant, mark: Mark, sighting: Sighting) -> None:
        at = sighting.observer.index
        if mark.first and holder is sighting.subject and mark.numbers is not None and at < len(mark.numbers):
            sighting.least = max(sighting.least, mark.numbers[at])


def actions_left(deed: Deed) -> bool:
    """Whether its actor can do anything more this turn."""
    turn = deed.turn
    while turn is not None:
        if turn.standards + turn.moves > 0:
            return True
        turn = turn.parent
    return False
