"""Objects that fight: a sentry gun, say, which attacks for one side as each round ends (L1220-1243)."""

from typing import ClassVar, Final, final

from engine.combat.attack import make_attack
from engine.combat.conditions import DAZING, Condition
from engine.combat.decisions import MOVE, Option
from engine.combat.deeds import Deed, announce
from engine.combat.ending import LAST_ROUND, can_answer
from engine.combat.forms import Attack
from engine.combat.modes import FULL_MOVEMENT
from engine.combat.movement import nearest
from engine.combat.sieges import Function
from engine.combat.state import NEUTRAL, ROUND_END, WINNERS, Combatant, Fight, Mark
from engine.combat.targeting import can_target
from engine.combat.turn import Turn
from engine.rules.actions.attacks import attack_option
from engine.rules.objects.things import intact

ON: Final = 1  # in its mark's `second`. The `first` is the side that owns it


def arm_machine(thing: Combatant, side: int, running: bool = True) -> None:
    """Has an object use its first power for a side."""
    mark = Mark(MACHINE, thing.index, ROUND_END, side, ON if running else 0)
    mark.rounds = LAST_ROUND + 2
    thing.marks.append(mark)


def hacker(fight: Fight, thing: Combatant) -> Combatant | None:
    influence = thing.health.influence
    return (
        None if influence is None or influence.cause.source < 0 else fight.combatants[influence.cause.source]
    )


def serves(fight: Fight, thing: Combatant, mark: Mark) -> int:
    """The side that it now fights for."""
    intruder = hacker(fight, thing)
    if intruder is None or intruder.side == NEUTRAL or thing.health.status.influence < 3:
        return mark.first
    return intruder.side


def weapon(thing: Combatant) -> Attack | None:
    """Its own attack, as its conditions leave it."""
    attacks = thing.health.status.attacks
    return attacks[1] if len(attacks) > 1 else None


def quarry(fight: Fight, thing: Combatant, mark: Mark) -> Combatant | None:
    """Whom it would attack if it were running."""
    attack = weapon(thing)
    if attack is None or not intact(thing) or not attack.ready(thing):
        return None
    intruder = hacker(fight, thing)
    tier = thing.health.status.influence
    found: list[Combatant] = []
    for foe in fight.sides[1 - serves(fight, thing, mark)]:
        spared = intruder is not None and (foe is intruder or (tier >= 2 and foe.side == intruder.side))
        if not spared and foe.standing() and can_target(fight, thing, attack, thing.spot, foe):
            found.append(foe)
    return nearest(thing, found)


@final
class Machine(Function):
    id: ClassVar[str] = "scenery.machine"
    name: ClassVar[str] = "Machine"
    summary: ClassVar[str] = "An object that attacks the nearest enemy of its owners as each round ends."
    ruling: ClassVar[str] = "Its owners can switch it on or off with a move action, from close range."
    core: ClassVar[bool] = True

    def mark_ticks(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        if fight.round == 0 or mark.second != ON:
            return
        foe = quarry(fight, holder, mark)
        attack = weapon(holder)
        if foe is not None and attack is not None:
            fight.tell("machine fires", holder, attack.name, target=foe)
            # Someone has to answer for it, as to which tier 0 conditions it inflicts.
            holder.driver = fight.sides[1 - foe.side][0]
            deed = Deed(fight, holder, attack_option(self, "attack", attack, foe))
            announce(deed)
            if not deed.foiled:
                make_attack(deed)
            holder.driver = None
        if holder.health.status.tiers[DAZING] >= 2:
            self.stop(fight, holder, mark)

    def jolted(self, fight: Fight, thing: Combatant, mark: Mark, before: list[Condition]) -> None:
        for held in thing.health.conditions:
            if held.kind.tree == DAZING and not any(each.cause is held.cause for each in before):
                self.stop(fight, thing, mark)

    def menaces(self, fight: Fight, thing: Combatant, mark: Mark) -> bool:
        foe = quarry(fight, thing, mark) if mark.second == ON else None
        return foe is not None and can_answer(fight, thing, foe)

    def stop(self, fight: Fight, thing: Combatant, mark: Mark) -> None:
        if mark.second == ON and intact(thing):
            fight.tell("machine stops", thing)
        mark.second = 0

    def offer_switch(self, turn: Turn, thing: Combatant, options: list[Option]) -> None:
        mark = thing.mark_of(self.key)
        actor = turn.actor
        if mark is None or not intact(thing) or thing.health.status.stunned:
            return
        if (
            turn.peaceful
            or not turn.can(MOVE, FULL_MOVEMENT)
            or not self.heeds(turn.fight, thing, mark, actor)
        ):
            return
        if can_target(turn.fight, actor, actor.character.basic_attack(), actor.spot, thing):
            if actor.spot.distance(thing.spot) <= actor.health.close_reach:
                option = Option(self, "switch off" if mark.second == ON else "switch on", thing)
                option.action = MOVE
                option.mark = mark
                options.append(option)

    def heeds(self, fight: Fight, thing: Combatant, mark: Mark, who: Combatant) -> bool:
        intruder = hacker(fight, thing)
        tier = thing.health.status.influence
        if intruder is not None and who.side == intruder.side and tier >= 2:
            return True
        return who.side == mark.first and (intruder is None or tier < 4)

    def perform(self, turn: Turn, option: Option) -> None:
        assert option.mark is not None
        option.mark.second = ON if option.verb == "switch on" else 0

    def label(self, option: Option) -> str:
        return f"{option.verb.capitalize()} {option.affected()[0].name}"

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"the {WINNERS[mark.first]}' machine, switched {'on' if mark.second == ON else 'off'}"


MACHINE: Final = Machine()
