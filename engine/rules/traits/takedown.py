"""Takedown: felling one foe leads straight on to the next (L2307-2311)."""

from typing import ClassVar, Final, final

from engine.combat.attack import follow_up, resolve
from engine.combat.decisions import PASS, Choice, Option, Roll, ask, plain
from engine.combat.field import BESIDE, Spot
from engine.combat.health import SLACK
from engine.combat.movement import approach, may_go, move, stride
from engine.combat.prospect import Prospect
from engine.combat.state import Combatant, Fight
from engine.combat.strike import Strike, strike_for
from engine.combat.targeting import can_target
from engine.core.ranks import rank_against
from engine.core.traits import PROWESS
from engine.rules.actions.attacks import attack_option, striking_distance
from engine.rules.maneuvers.hurling import HURLING
from engine.rules.maneuvers.moves import Move
from engine.rules.traits.advantages import Advantage

ENOUGH: Final = plain(PASS, "Stop there")
RANKS_BELOW: Final = 3


def _felled(strike: Strike) -> bool:
    return strike.landed_tier >= 3 and strike.target.side != strike.attacker.side


def _slips_away(fight: Fight, who: Combatant, spot: Spot) -> bool:
    """Its move is a free action, so a Grab or any other interference applies to it (L908)."""
    for rule in who.kit.find(Move):
        step = rule.option("close")
        step.spot = spot
        if rule.dc(fight, who, step):
            roll = Roll("slip", fight, who, rule.check(fight, who, step))
            roll.skill = PROWESS
            return roll.make() > 0
    return True


@final
class Takedown(Advantage):
    id: ClassVar[str] = "advantage.takedown"
    name: ClassVar[str] = "Takedown"
    summary: ClassVar[str] = (
        "After felling a foe, attack an adjacent one three ranks below you for free; rank 2 lets you move."
    )
    ruling: ClassVar[str] = (
        "A later attack keeps the first one's stance trade. Adjacent means within 6 ft of the last to fall."
    )
    max_ranks: ClassVar[int] = 2

    def attacked(self, strikes: list[Strike]) -> None:
        # Whatever was hurled is no longer at hand for a second throw.
        felled = [strike for strike in strikes if _felled(strike) and HURLING not in strike.attack.rules]
        if not felled:
            return
        last = felled[-1]
        owner = last.attacker
        tried = [strike.target for strike in strikes]
        feet = stride(last.fight, owner) if self.ranks >= 2 else 0.0
        while felled and owner.standing():
            option = ask("takedown", owner, last, [ENOUGH] + self._next_targets(felled, tried, feet))
            if option.target is None:
                return
            end = option.landing
            if end is not None and end is not owner.spot:
                if not _slips_away(last.fight, owner, end):
                    return
                feet += owner.travelled
                move(last.fight, owner, end)
                feet -= owner.travelled
            tried.append(option.target)
            last = self._again(last, option, option.target)
            landed = resolve(last)
            follow_up(last)
            felled = [landed] if _felled(landed) else []

    def _next_targets(self, felled: list[Strike], tried: list[Combatant], feet: float) -> list[Option]:
        last = felled[-1]
        owner = last.attacker
        options: list[Option] = []
        for foe in last.fight.foes(owner):
            gap = rank_against(owner.rank, foe.rank) - rank_against(foe.rank, owner.rank)
            if foe in tried or not foe.standing() or gap < RANKS_BELOW:
                continue
            adjacent = any(foe.spot.distance(each.target.spot) <= BESIDE + SLACK for each in felled)
            if self.ranks < 2 and not adjacent:
                continue
            end = owner.spot
            if feet > 0.0 and end.distance(foe.spot) > owner.health.reach(last.attack.ranged):
                end = approach(last.fight, owner, end, foe.spot, striking_distance(owner, last.attack), feet)
            reaches = can_target(last.fight, owner, last.attack, end, foe)
            if reaches and foe.index != owner.forbidden() and may_go(last.fight, owner, end):
                option = attack_option(self, "takedown", last.attack, foe)
                option.landing = end
                options.append(option)
        return options

    def _again(self, last: Strike, option: Option, foe: Combatant) -> Strike:
        """The same attack, with whatever was traded for it."""
        strike = strike_for(last.fight, last.attacker, option, foe, last.attacker.spot)
        strike.accuracy = last.accuracy
        strike.force = last.force
        strike.accuracy_circumstance = last.accuracy_circumstance
        strike.force_circumstance = last.force_circumstance
        strike.deed = last.deed
        return strike

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        actor = choice.actor
        origin = option.landing or actor.spot
        prospect.strikes(strike_for(choice.fight, actor, option, option.affected()[0], origin), 1.0)

    def label(self, option: Option) -> str:
        return f"Takedown: go on to {option.affected()[0].name}"
