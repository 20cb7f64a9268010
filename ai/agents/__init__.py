"""The agents, by the names that the command line knows them by."""

from collections.abc import Callable
from functools import partial

from ai.agents.baselines import Focus, Nearest, Random
from ai.agents.table import Agent
from ai.agents.utility import Utility
from ai.valuation.weights import HAND

AGENTS: dict[str, Callable[[], Agent]] = {
    "utility": Utility,
    "search": partial(Utility, searches=True),
    "untrained": partial(Utility, weights=HAND),
    "random": Random,
    "nearest": Nearest,
    "focus": Focus,
}
