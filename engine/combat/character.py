"""A character as the engine plays it. Built once from a sheet, and shared by every fight that it is in."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from engine.combat.conditions import Kind
from engine.combat.health import Health
from engine.combat.hooks import Kit, Rule, hooked
from engine.combat.modes import Delivery
from engine.combat.status import Status
from engine.core.traits import MEASURES, NATURAL, SKILLS, STATS

if TYPE_CHECKING:
    from engine.combat.odds import Odds

NO_STANCE: Final = -1
HUMAN_MASS: Final = 2
STATUSES_KEPT: Final = 5000


@final
class Attack:
    """One form of an attack power, with a particular set of its extras in use."""

    def __init__(
        self, name: str, delivery: Delivery, subjects: int, ladder: list[Kind], rules: list[Rule]
    ) -> None:
        self.name = name
        self.delivery = delivery
        self.subjects = subjects
        self.ladders = [ladder]  # each lists the conditions for one to four degrees of failure
        self.rules = rules
        self.form = ""  # how it differs from the full power
        self.nature = 0
        self.ranged = False
        self.accuracy = 0
        self.force = 0
        self.threat = 0
        self.degree_size = 5
        self.wear_sets = 2  # tier 0 conditions per degree of a bruising hit
        self.extra_wear = 0
        self.pierces: dict[str, int] = {}  # steps taken off immunities, by their type or nature
        self.sting = 0  # more points that Resistance must succeed by to avoid Bruises
        self.elusive = 0  # added to the DC to Interpose
        self.aimed = False  # its area points at a target, rather than being centred on a spot
        self.from_above = False  # lying down is no protection
        self.controlled = False  # never lethal by accident
        self.gates = hooked(rules, "usable")
        self.aims = hooked(rules, "aim")
        self.presses = hooked(rules, "press")
        self.combiners = hooked(rules, "combines")
        self.spares_allies = any(rule.spares_allies() for rule in rules)
        self.odds: dict[int, Odds] = {}


@final
class Power:
    def __init__(self, name: str, nature: int, forms: list[list[Attack]]) -> None:
        self.name = name
        self.nature = nature
        self.forms = forms  # whole, Weakened and Crippled; the first of the first is the full power
        self.needs = forms[0][0].delivery.to_attack


@final
class Character:
    def __init__(
        self, name: str, pl: int, rank: int, stats: list[int], measures: list[int], skills: list[int]
    ) -> None:
        self.name = name
        self.pl = pl
        self.rank = rank
        self.stats = stats
        self.measures = measures
        self.skills = skills
        self.stat_natures = [NATURAL] * len(STATS)
        self.measure_natures = [NATURAL] * len(MEASURES)
        self.skill_natures = [NATURAL] * len(SKILLS)
        self.advancements = 0
        self.mass = HUMAN_MASS
        self.kills = False
        self.ignores: dict[int, int] = {}  # conditions that it does not feel, and the nature of each immunity
        self.powers: list[Power] = []
        self.rules: list[Rule] = []
        self.stances: list[Rule] = []
        self.default_stance = NO_STANCE
        self.default_slots = 0
        self.memo: object = None  # for an agent to keep what it has worked out about this build
        self._statuses: dict[int, Status] = {}
        self._kits: dict[int, Kit] = {}
        self._unhurt: Health | None = None

    def unhurt(self) -> Health:
        if self._unhurt is None:
            self._unhurt = Health(self, [])
        return self._unhurt

    def status(self, held: int) -> Status:
        status = self._statuses.get(held)
        if status is None:
            if len(self._statuses) >= STATUSES_KEPT:
                self._statuses.clear()
            status = self._statuses[held] = Status(self, held)
        return status

    def kit(self, stance: int, slots: int, lost: int) -> Kit:
        """The rules in force with this stance and these array slots, less traits of the lost natures."""
        key = (slots * 64 + stance + 1) * 4 + lost
        kit = self._kits.get(key)
        if kit is None:
            rules = [rule for rule in self.rules if not rule.nature & lost and rule.slot & slots == rule.slot]
            kit = self._kits[key] = Kit(rules if stance == NO_STANCE else rules + [self.stances[stance]])
        return kit
