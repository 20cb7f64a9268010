"""Scoring an option by the share of an objective that it gains."""

from typing import Final, final

from ai.valuation.forecast import Forecast, spot_cost
from ai.valuation.outlook import Outlook
from engine.combat.decisions import Option
from engine.combat.field import Spot
from engine.combat.hooks import Rule
from engine.combat.routes import find_route
from engine.combat.state import Combatant, Mark
from engine.rules.maneuvers.maneuvering import Maneuver, can_maneuver

PURPOSE: Final = 1.5  # a side's own objective counts for more than its odds, since that is why it came
LEAST_GAIN: Final = 2.0  # feet: a shorter step is only shuffling


@final
class Pursuit:
    """One decision, as it bears on one objective. Shares are gains for the actor's side, whoever's it is."""

    def __init__(self, outlook: Outlook, zone: Mark) -> None:
        self.outlook = outlook
        self.turn = outlook.turn
        self.fight = outlook.turn.fight
        self.actor = outlook.actor
        self.zone = zone
        self.ours = zone.first == outlook.actor.side
        self.move = outlook.known.move if can_maneuver(outlook.turn) else None

    def add(self, option: Option | None, why: str, share: float, safety: float = 0.0) -> None:
        turn = self.turn
        if option is None or share <= 0.0 or not turn.allows(option):
            return
        rule = option.rule
        seen = Forecast(self.fight, self.actor)
        seen.safety = safety
        chance = rule.chance(turn, option) if isinstance(rule, Maneuver) else 1.0
        seen.furthers(self.zone.first, share * chance * (PURPOSE if self.ours else -1.0))
        ranking = self.outlook.ranking
        tether = ranking.tether
        ranking.tether = None
        ranking.add_seen(option, seen, self._room(option), ranking.price(option), why)
        ranking.tether = tether
        if ranking.best is option and option.spot is None:
            ranking.offered_by = None if option.attack is not None or option.price > 0 else rule

    def _room(self, option: Option) -> float:
        """A move may leave behind the attack that it has now."""
        outlook = self.outlook
        strike = outlook.best_strike
        if option.spot is None or strike is None or not outlook.attack_follows(option):
            return outlook.room(option)
        return min(outlook.best_attack, outlook.attack_from(option.spot, strike.target, False))

    def offered(self, rule: Rule | None) -> list[Option]:
        options: list[Option] = []
        if rule is not None and (self.turn.granted is None or rule in self.turn.granted):
            rule.offer(self.turn, options)
        return options

    def feet(self, start: Spot, goal: Spot) -> float:
        route = find_route(self.fight, self.actor, start, goal, True)
        return route.length + route.end().distance(goal)

    def step(
        self, option: Option | None, goal: Spot, why: str, per_foot: float, arrival: float = 0.0
    ) -> None:
        """A move, by the ground that it gains. `arrival` is for ending within reach of the goal."""
        if option is None or option.spot is None:
            return
        actor = self.actor
        gained = self.feet(actor.spot, goal) - self.feet(option.spot, goal)
        arrives = option.spot.distance(goal) <= actor.health.close_reach < actor.spot.distance(goal)
        if gained >= LEAST_GAIN or arrives:
            risk = spot_cost(self.fight, actor, option.spot) - spot_cost(self.fight, actor, actor.spot)
            self.add(option, why, max(0.0, gained) * per_foot + (arrival if arrives else 0.0), -risk)

    def go_to(self, other: Combatant, why: str, per_foot: float, arrival: float = 0.0) -> None:
        if self.move is not None and other.present():
            self.step(self.move.toward(self.turn, other), other.spot, why, per_foot, arrival)

    def make_for(self, goal: Spot, why: str, per_foot: float, arrival: float = 0.0) -> None:
        if self.move is not None:
            self.step(self.move.make_for(self.turn, self.zone), goal, why, per_foot, arrival)
