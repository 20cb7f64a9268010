"""The Attack action and Charge, as options. The sequence itself is core: see engine/combat/attack.py."""

from typing import ClassVar, Final, final

from engine.combat.attack import make_attack
from engine.combat.character import Attack
from engine.combat.decisions import STANDARD, Option
from engine.combat.field import Spot
from engine.combat.hooks import Rule
from engine.combat.modes import FULL_MOVEMENT, TOTAL
from engine.combat.movement import approach, arm_length, may_go, move, stride
from engine.combat.state import Combatant
from engine.combat.turn import POUNCE, Turn
from engine.rules.footing import Footing

CHARGE_PENALTY: Final = 2


def ready(attack: Attack, actor: Combatant) -> bool:
    for gate in attack.gates:
        if not gate.usable(actor):
            return False
    return True


def can_aim(actor: Combatant, attack: Attack, feet: float) -> bool:
    health = actor.health
    if feet > health.close_reach and feet > health.longest_reach(attack.ranged):
        return False
    return not attack.delivery.concealment or health.concealment(feet) != TOTAL


def striking_distance(actor: Combatant, attack: Attack) -> float:
    return max(arm_length(actor), actor.health.reach(attack.ranged) - 1)


def _may_pounce(actor: Combatant, attack: Attack, foe: Combatant) -> bool:
    delivery = attack.delivery
    return (
        actor.health.status.can_react(delivery.to_attack)
        and foe.health.status.vulnerability[delivery.to_defend] >= 3
    )


def attack_option(rule: Rule | None, verb: str, attack: Attack, target: Combatant | None) -> Option:
    option = Option(rule, verb, target)
    option.action = STANDARD
    option.attack = attack
    return option


def attack_name(option: Option) -> str:
    assert option.attack is not None
    return option.attack.name + option.attack.form


def roll_call(group: list[Combatant]) -> str:
    """Namesakes are run together, as in "Thug 1/3-6". The Down are named only if there is nobody else."""
    numbers: dict[str, list[int]] = {}
    for who in sorted([who for who in group if who.standing()] or group, key=lambda who: who.index):
        stem, _, number = who.name.rpartition(" ")
        if stem and number.isdecimal() and str(int(number)) == number:
            numbers.setdefault(f"{stem} ", []).append(int(number))
        else:
            numbers[who.name] = []
    return ", ".join([stem + _runs(each) for stem, each in numbers.items()])


def _runs(numbers: list[int]) -> str:
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return "/".join([f"{run[0]}-{run[-1]}" if len(run) > 3 else "/".join(map(str, run)) for run in runs])


@final
class AttackAction(Rule):
    id: ClassVar[str] = "action.attack"
    name: ClassVar[str] = "Attack"
    summary: ClassVar[str] = (
        "Roll Accuracy to hit; the target rolls Resistance, and takes a tier per degree failed."
    )
    universal: ClassVar[bool] = True
    core: ClassVar[bool] = True
    group: ClassVar[str] = "attack"

    def offer(self, turn: Turn, options: list[Option]) -> None:
        if turn.standards > 0:
            for attack in turn.actor.health.status.attacks:
                if ready(attack, turn.actor):
                    for foe in turn.foes():
                        if turn.may_target(foe):
                            self.offer_on(turn, attack, foe, turn.actor.spot, options)

    def offer_on(
        self, turn: Turn, attack: Attack, foe: Combatant, origin: Spot, options: list[Option]
    ) -> None:
        if turn.only is not None and turn.kind == POUNCE and not _may_pounce(turn.actor, attack, foe):
            return
        reaches = can_aim(turn.actor, attack, origin.distance(foe.spot))
        if reaches or attack.aims:
            single = attack_option(self, "attack", attack, foe)
            if reaches:
                options.append(single)
            if turn.only is None:
                for rule in attack.aims:
                    rule.aim(turn, single, origin, options)

    def perform(self, turn: Turn, option: Option) -> None:
        make_attack(turn.fight, turn.actor, option)

    def label(self, option: Option) -> str:
        names = roll_call(option.affected())
        if option.tag and option.target is not None:
            names += f", centred on {option.target.name}"
        if option.verb == "divide":
            return f"{attack_name(option)}, split at -{option.amount}: {names}"
        return f"{attack_name(option)}{', catching' if option.verb == 'area' else ' at'} {names}"


@final
class Charge(Footing):
    id: ClassVar[str] = "option.attack-charge"
    name: ClassVar[str] = "Charge"
    summary: ClassVar[str] = "Move and attack in one standard action, at -2 Defense until your next turn."
    universal: ClassVar[bool] = True

    def offer(self, turn: Turn, options: list[Option]) -> None:
        if turn.standards == 0:
            return
        for attack in turn.actor.health.status.attacks:
            if ready(attack, turn.actor):
                for foe in turn.foes():
                    if turn.may_target(foe):
                        option = self.at(turn, attack, foe, turn.actor.spot)
                        if option is not None:
                            options.append(option)

    def at(self, turn: Turn, attack: Attack, foe: Combatant, start: Spot) -> Option | None:
        actor = turn.actor
        feet = start.distance(foe.spot)
        if not turn.can(STANDARD, FULL_MOVEMENT) or feet <= actor.health.reach(attack.ranged):
            return None
        end = self.run_up(actor, attack, foe, start)
        if actor.health.concealment(feet) == TOTAL or not can_aim(actor, attack, end.distance(foe.spot)):
            return None
        if end.distance(start) == 0.0 or not may_go(turn.fight, actor, end):
            return None
        return attack_option(self, "charge", attack, foe)

    def run_up(self, actor: Combatant, attack: Attack, foe: Combatant, start: Spot) -> Spot:
        return approach(actor, start, foe.spot, striking_distance(actor, attack), stride(actor))

    def perform(self, turn: Turn, option: Option) -> None:
        assert option.attack is not None and option.target is not None
        self.shift(turn.actor, -CHARGE_PENALTY, 0)
        move(turn.fight, turn.actor, self.run_up(turn.actor, option.attack, option.target, turn.actor.spot))
        make_attack(turn.fight, turn.actor, option)

    def label(self, option: Option) -> str:
        return f"Charge {option.affected()[0].name} with {attack_name(option)}"


def origin_of(actor: Combatant, option: Option, start: Spot) -> Spot:
    """Where the actor will be standing when an attack option is rolled."""
    rule = option.rule
    if isinstance(rule, Charge) and option.attack is not None and option.target is not None:
        return rule.run_up(actor, option.attack, option.target, start)
    return start if option.landing is None else option.landing
