"""Defend and Aid."""

from engine.rules.actions.aid import Aid, aid_bonus
from engine.rules.actions.defend import Defend, within_reach

__all__ = ["Aid", "Defend", "aid_bonus", "within_reach"]
