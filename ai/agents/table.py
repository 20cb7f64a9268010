"""Agents, and the table at which they play both sides."""

from typing import final

from mypy_extensions import mypyc_attr

from engine.combat.decisions import Choice, Option, Roll, Table
from engine.core.dice import Dice


@mypyc_attr(allow_interpreted_subclasses=True)
class Agent:
    def attentive(self) -> bool:
        """Whether it would ever take a reaction that does not suit its build."""
        return False

    def choose(self, choice: Choice, dice: Dice) -> Option:
        """One of `choice.options()`. The dice are the AI's own, never the table's."""
        raise NotImplementedError


@final
class AgentTable(Table):
    def __init__(self, agents: list[Agent], dice: Dice, thinking: Dice) -> None:
        self.agents = agents  # heroes', then villains'
        self.dice = dice
        self.thinking = thinking

    def attentive(self, side: int) -> bool:
        return self.agents[side].attentive()

    def choose(self, request: Choice) -> Option:
        return self.agents[request.chooser.side].choose(request, self.thinking)

    def roll(self, request: Roll) -> int:
        return self.dice.roll(20)
