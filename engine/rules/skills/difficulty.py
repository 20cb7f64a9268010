"""Set DCs, and what raises them: a stance (L988), and doing without tools (L1309)."""

from typing import Final

from engine.combat.character import NO_STANCE
from engine.combat.state import Combatant
from engine.core.traits import DECEPTION, INSIGHT, INTIMIDATION, PERCEPTION, PERSUASION, STEALTH

# How badly an action needs its tools.
NOT_NEEDED: Final = 0
NEEDED: Final = 1
CRITICALLY_NEEDED: Final = 2
# What its user has, in steps of 5 on the DC.
PROPER: Final = 0
IMPROVISED: Final = 1
LACKING: Final = 2

STANCE_SKILLS: Final = {
    "stance.lets-talk": PERSUASION,
    "stance.stalking": STEALTH,
    "stance.on-alert": PERCEPTION,
    "stance.poker-face": DECEPTION,
    "stance.stand-out": INTIMIDATION,
    "stance.suspicious": INSIGHT,
}


def set_dc(who: Combatant, dc: int, skill: int = -1, need: int = NOT_NEEDED, tools: int = LACKING) -> int:
    """A set DC as this character faces it. Calculated, passive and active DCs never come through here."""
    if tools == IMPROVISED and "advantage.improvised-tools" in who.kit.ranks:
        tools = PROPER
    return dc + _distraction(who, skill) + 5 * tools * max(NOT_NEEDED, need)


def _distraction(who: Combatant, skill: int) -> int:
    if who.stance == NO_STANCE:
        return 0
    stances = who.character.stances
    held = [stances[at].key for at in range(len(stances)) if at == who.stance or who.more_stances >> at & 1]
    if any(STANCE_SKILLS.get(key, -2) == skill for key in held):
        return 0
    return 10 if len(held) >= 3 else 5  # L2171
