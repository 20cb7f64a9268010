"""Critical hits, which the Attack sequence plays. They are in the registry to be looked up."""

from typing import ClassVar, final

from engine.combat.hooks import Rule


@final
class CriticalHits(Rule):
    id: ClassVar[str] = "option.attack-critical-hits"
    name: ClassVar[str] = "Critical Hits"
    summary: ClassVar[str] = "A natural 20 on an attack is +5 to the check, +5 to its DC, or a free effort."
    ruling: ClassVar[str] = (
        "Neither +5 turns a miss into a hit, or a resisted attack into a failure. The free effort is open to "
        "villains too, must be spent on the same target, and is that round's Extra Effort."
    )
    core: ClassVar[bool] = True
