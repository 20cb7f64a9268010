"""What objectives do to the chance of winning, and to the price of leaving one's post."""

from typing import Final, final

from engine.combat.decisions import Option
from engine.combat.field import Spot
from engine.combat.objectives import progress_of, stake_in
from engine.combat.state import Combatant, Fight
from engine.rules.actions.attacks import origin_of
from engine.rules.gear.picking import PickUp
from engine.rules.maneuvers.jumping import Jump
from engine.rules.maneuvers.moves import Move
from engine.rules.maneuvers.teleporting import Teleport

LETTING_GO: Final = 100.0  # feet of straying that putting down the prize is as bad as


def _chance_to_meet(fight: Fight, side: int) -> float:
    progress = progress_of(fight, side)
    return progress * (1.0 + progress) / 2


def with_objectives(fight: Fight, side: int, knockout: float) -> float:
    """The chance of winning, given that of winning by a knockout should no objective be met first."""
    ours = _chance_to_meet(fight, side)
    theirs = _chance_to_meet(fight, 1 - side)
    race = ours * theirs * ours / (ours + theirs) if ours > 0.0 else 0.0
    return ours * (1.0 - theirs) + race + (1.0 - ours) * (1.0 - theirs) * knockout


@final
class Tether:
    """Keeps someone near a spot. Each foot that an option takes it past the slack has a price."""

    def __init__(self, fight: Fight, who: Combatant, post: Spot, slack: float, rate: float) -> None:
        self.fight = fight
        self.who = who
        self.post = post
        self.slack = slack
        self.rate = rate

    def strayed(self, spot: Spot) -> float:
        return max(0.0, spot.distance(self.post) - self.slack)

    def cost(self, option: Option) -> float:
        load = option.target
        if option.verb == "release" and load is not None and stake_in(self.fight, self.who.side, load) > 0.0:
            return self.rate * LETTING_GO
        start = self.who.spot
        end = origin_of(self.fight, self.who, option, start)
        if option.spot is not None and isinstance(option.rule, (Move, Jump, Teleport, PickUp)):
            end = option.spot
        return self.rate * max(0.0, self.strayed(end) - self.strayed(start))
