"""The numbers that the AI weighs with. `make fit` learns them from self-play, starting from these."""

import json
from pathlib import Path
from typing import Final, final

import ai
from engine.core.ranks import RANKS

FOR_POSITIONS: Final = {
    # The share of a combatant's worth that goes with one point of a stat, lost to a tiered condition,
    "accuracy": 0.035,
    "force": 0.035,
    "defense": 0.025,
    "resistance": 0.035,
    "tenacity": 0.012,
    # or to a tier 0 one, which heals sooner.
    "disrupted": 0.0245,
    "dampened": 0.0245,
    "tagged": 0.025,
    "bruised": 0.035,
    "hesitant": 0.012,
    "measure": 0.003,
    # The share that goes with losing an action, or with being two steps from Down, or one, or there.
    "no_move": 0.05,
    "no_standard": 0.2,
    "tier1": 0.06,
    "tier2": 0.15,
    "down": 0.85,
    # What is left of a side's worth once nobody on it is standing.
    "routed": 0.5,
    # How much of a condition's cost counts if it will soon pass.
    "brief": 0.9,
    # What each rank is worth, as a multiple of the book's Power Value.
    "minion": 1.0,
    "mundane": 1.0,
    "elite": 1.0,
    "boss": 1.0,
    # Likewise, for each PL above 10.
    "level": 1.0,
    # The share that one Hero or Villain Point adds to whoever can spend it,
    "point": 0.003,
    # and on top of that, being able to afford one Reroll of a bad Resistance check, a second, and each other.
    "reroll1": 0.2,
    "reroll2": 0.1,
    "reroll3": 0.03,
    # The log-odds of winning, for each unit of the log of the two sides' ratio.
    "slope": 3.0,
}

# These judge options rather than positions, so only play can tune them.
FOR_OPTIONS: Final = {
    "wear": 1.0,  # of a fresh tier 0 condition's cost that outlasts the next Tenacity check
    "hold": 0.6,  # of a lasting effect's value that a maneuver has, given that it can be undone
    "stance_rounds": 2.5,
    "guard": 0.6,  # of a round's incoming harm that Defend prevents, over the rounds it is kept up
    "caution": 0.5,  # of the harm dodged by standing somewhere safer; the rest falls on allies
    "trade": 0.8,  # likewise, by trading attack for defence
}
BY_HAND: Final = FOR_POSITIONS | FOR_OPTIONS


@final
class Weights:
    def __init__(self, values: dict[str, float]) -> None:
        self.values = values
        self.accuracy = values["accuracy"]
        self.force = values["force"]
        self.defense = values["defense"]
        self.resistance = values["resistance"]
        self.tenacity = values["tenacity"]
        self.stats = [self.accuracy, self.defense, self.force, self.resistance, self.tenacity]
        self.bruised = values["bruised"]
        self.tagged = values["tagged"]
        self.stacks = [values[name] for name in ("bruised", "tagged", "dampened", "disrupted", "hesitant")]
        self.measure = values["measure"]
        self.no_move = values["no_move"]
        self.no_standard = values["no_standard"]
        self.tier1 = values["tier1"]
        self.tier2 = values["tier2"]
        self.down = values["down"]
        self.routed = values["routed"]
        self.level = values["level"]
        self.brief = values["brief"]
        self.ranks = [1.0] + [values.get(name, 1.0) for name in RANKS]
        self.point = values["point"]
        self.reroll1 = values["reroll1"]
        self.reroll2 = values["reroll2"]
        self.reroll3 = values["reroll3"]
        self.slope = values["slope"]
        self.wear = values["wear"]
        self.hold = values["hold"]
        self.stance_rounds = values["stance_rounds"]
        self.guard = values["guard"]
        self.caution = values["caution"]
        self.trade = values["trade"]
        self.profiles: dict[str, object] = {}  # what conditions do to each sort of build, by these weights


FITTED_FILE: Final = Path(ai.__file__).parent / "content" / "weights.json"
HAND: Final = Weights(BY_HAND)
FITTED: Final = Weights(BY_HAND | json.loads(FITTED_FILE.read_bytes()))


@final
class Scales:
    """Holds the weights of whichever agent is thinking, since nearly every valuation reads them."""

    def __init__(self) -> None:
        self.weights = FITTED


SCALES: Final = Scales()
