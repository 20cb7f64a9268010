"""Fast: an extended action made in one go (L2674)."""

from typing import ClassVar, final

from engine.combat.forms import Form
from engine.combat.hooks import Rule


@final
class Fast(Rule):
    id: ClassVar[str] = "extra.fast"
    name: ClassVar[str] = "Fast"
    summary: ClassVar[str] = "A lengthy use of the power takes one action, but becomes one-shot."
    ruling: ClassVar[str] = (
        "Healing with Affects Objects repairs an object at once, and Transform changes one of any Mass, with "
        "one try at each. In a task, an extended action that the power serves takes no time, once in a "
        "scene."
    )
    examples: ClassVar[tuple[str, ...]] = ("Transform (Affects Objects 3, Fast)", "Discern (Fast)")
    cost: ClassVar[int] = 10
    effects: ClassVar[tuple[str, ...]] = (
        *("Aid", "Commune", "Concealment", "Discern", "Exert"),
        *("Healing", "Nullify", "Perceive", "Transform"),
    )
    goes_on: ClassVar[str] = "a power that can serve an extended action"

    def idles(self, form: Form) -> bool:
        return form.effect.name not in ("Healing", "Transform") or not form.ranks("extra.affects-objects")
