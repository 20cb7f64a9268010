"""The agents, by the names that the command line knows them by."""

from collections.abc import Callable

from ai.agents.baselines import Focus, Nearest, Random
from ai.agents.table import Agent
from ai.agents.utility import Utility

AGENTS: dict[str, Callable[[], Agent]] = {
    "utility": Utility,
    "random": Random,
    "nearest": Nearest,
    "focus": Focus,
}
