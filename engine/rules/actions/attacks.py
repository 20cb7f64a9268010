"""The Attack action and Charge, as options. The sequence itself is core: see engine/combat/attack.py."""

from typing import ClassVar, Final, final

from engine.combat.attack import make_attack
from engine.combat.decisions import STANDARD, Option
from engine.combat.field import Spot
from engine.combat.forms import Attack, Form
from engine.combat.hooks import Rule
from engine.combat.modes import FULL_MOVEMENT, TOTAL
from engine.combat.movement import arm_length, may_go, move, rush, stride
from engine.combat.sight import concealment
from engine.combat.state import Combatant, Fight
from engine.combat.targeting import can_reach, can_target, range_penalty
from engine.combat.turn import POUNCE, Turn
from engine.rules.actions.footing import Footing

CHARGE_PENALTY: Final = 2


def striking_distance(actor: Combatant, form: Form) -> float:
    reach = actor.health.reach(form.ranged) / form.stretch_for(actor)
    return max(arm_length(actor), min(form.farthest, reach) - 1)


def _may_pounce(actor: Combatant, attack: Attack, foe: Combatant) -> bool:
    delivery = attack.delivery
    return (
        actor.health.status.can_react(delivery.to_attack)
        and foe.health.status.vulnerability[delivery.to_defend] >= 3
    )


def attack_option(rule: Rule | None, verb: str, attack: Attack, target: Combatant | None) -> Option:
    option = attack.option(rule, verb, target, attack.action)
    option.attack = attack
    return option


def use_label(option: Option) -> str:
    """A power, and whom it is aimed at."""
    assert option.form is not None
    names = roll_call(option.affected())
    if option.targets is None:
        return f"{option.form.title()} at {names}" if names else option.form.title()
    if option.spot is None:
        how = option.manner or f"split{f' at -{option.handicap}' if option.handicap else ''}"
        return f"{option.form.title()}, {how}: {names}"
    if option.tag.startswith("on") and option.target is not None:
        names += f", centred on {option.target.name}"
    manner = f", {option.manner}" if option.manner else ""
    return f"{option.form.title()}, catching {names or 'nobody yet'}{manner}"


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
        if turn.standards > 0 or turn.actor.health.status.quick:
            for attack in turn.actor.health.status.attacks:
                if turn.affords(attack.action) and attack.ready(turn.actor):
                    for foe in turn.foes():
                        if turn.may_target(foe):
                            self.offer_on(turn, attack, foe, turn.actor.spot, options)

    def offer_on(
        self, turn: Turn, attack: Attack, foe: Combatant, origin: Spot, options: list[Option]
    ) -> None:
        if turn.only is not None and turn.kind == POUNCE and not _may_pounce(turn.actor, attack, foe):
            return
        reaches = can_target(turn.fight, turn.actor, attack, origin, foe)
        if reaches or attack.aims:
            single = attack_option(self, "attack", attack, foe)
            if reaches:
                options.append(single)
            if turn.only is None:
                for rule in attack.aims:
                    rule.aim(turn, single, origin, options)

    def perform(self, turn: Turn, option: Option) -> None:
        make_attack(turn.under_way())

    def label(self, option: Option) -> str:
        return use_label(option)


@final
class Charge(Footing):
    id: ClassVar[str] = "option.attack-charge"
    name: ClassVar[str] = "Charge"
    summary: ClassVar[str] = "Move and attack in one standard action, at -2 Defense until your next turn."
    ruling: ClassVar[str] = (
        "It is against one target that is not already in reach. A Grab does not hinder it."
    )
    universal: ClassVar[bool] = True

    def offer(self, turn: Turn, options: list[Option]) -> None:
        if turn.standards == 0:
            return
        for attack in turn.actor.health.status.attacks:
            if attack.ready(turn.actor):
                for foe in turn.foes():
                    if turn.may_target(foe):
                        option = self.at(turn, attack, foe, turn.actor.spot)
                        if option is not None:
                            options.append(option)

    def at(self, turn: Turn, attack: Attack, foe: Combatant, start: Spot) -> Option | None:
        actor = turn.actor
        fight = turn.fight
        if not turn.can(attack.action, FULL_MOVEMENT) or attack.action < STANDARD:
            return None
        if range_penalty(fight, actor, attack, start, foe.spot) == 0:
            return None
        end = self.run_up(fight, actor, attack, foe, start)
        if (
            not can_target(fight, actor, attack, end, foe)
            or concealment(fight, actor, start, foe, foe.spot) == TOTAL
        ):
            return None
        if end.distance(start) == 0.0 or not may_go(turn.fight, actor, end):
            return None
        return attack_option(self, "charge", attack, foe)

    def run_up(self, fight: Fight, actor: Combatant, attack: Attack, foe: Combatant, start: Spot) -> Spot:
        return rush(fight, actor, start, foe.spot, striking_distance(actor, attack), stride(fight, actor))

    def perform(self, turn: Turn, option: Option) -> None:
        assert option.attack is not None and option.target is not None
        self.shift(turn.actor, -CHARGE_PENALTY, 0)
        move(
            turn.fight,
            turn.actor,
            self.run_up(turn.fight, turn.actor, option.attack, option.target, turn.actor.spot),
        )
        # Something on the way may have stopped it.
        actor = turn.actor
        if actor.present() and actor.health.status.able[option.attack.needs]:
            if can_reach(turn.fight, actor, option.attack, actor.spot, option.target.spot):
                make_attack(turn.under_way())

    def label(self, option: Option) -> str:
        assert option.form is not None
        return f"Charge {option.affected()[0].name} with {option.form.title()}"


def origin_of(fight: Fight, actor: Combatant, option: Option, start: Spot) -> Spot:
    """Where the actor will be standing when an attack option is rolled."""
    rule = option.rule
    if isinstance(rule, Charge) and option.attack is not None and option.target is not None:
        return rule.run_up(fight, actor, option.attack, option.target, start)
    return start if option.landing is None else option.landing
