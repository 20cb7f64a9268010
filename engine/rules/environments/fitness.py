"""Which modifiers an Environment power can take, which goes by the environmental effects that it has."""

from typing import Final

from engine.combat.forms import Form
from engine.combat.hooks import Rule
from engine.rules.environments.environment import ADVANCED, Environment
from engine.rules.modifiers.aiming import adds_a_check

HAMPER: Final = "environment.hamper"
SHELTERS: Final = ("environment.cover", "environment.impede-sense", "environment.restrict-sense")
# Modifiers by name, by what they need.
PIERCING: Final = ("Affects Insubstantial", "Affects Objects", "Penetrating", "Tracing")
GRADING: Final = ("Brutal", "Capped", "Immediate", "Progressive")
FEEDING: Final = ("Absorb", "Consume")
DEFENSIVE: Final = ("Counterstrike", "Reciprocate", "Reflect", "Withstand")


def lack(modifier: Rule, form: Form, chosen: list[Environment]) -> str:
    """What the power would need for the modifier to have something to act on; empty if nothing."""
    name = modifier.name
    hampers = [each for each in chosen if each.key == HAMPER]
    shelters = any(each.key in SHELTERS for each in chosen)
    if not hampers and (name == "Mundane" or (name in PIERCING and not adds_a_check(form))):
        return "Hamper, the one effect that is resisted"
    if name in GRADING and not any(each.level == ADVANCED for each in hampers):
        return "Advanced Hamper, the one effect with degrees"
    if name in FEEDING and not (hampers or shelters):
        return "Hamper, or an effect that gives cover or concealment"
    if name in DEFENSIVE and not shelters:
        return "an effect that gives cover or concealment"
    if name in ("Empathic", "Sense-dependent") and all(each.boon for each in chosen):
        return "an effect that hinders"
    if name in ("Selfish", "Selfless") and not any(each.boon for each in chosen):
        return "an effect that helps"
    return "a second effect" if name == "Divisible" and len(chosen) < 2 else ""
