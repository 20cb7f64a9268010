"""Where a fight takes place, and the Favored Environment advantage (L2217)."""

from typing import ClassVar, Final, final

from engine.combat.decisions import Choice, Option
from engine.combat.hooks import Rule, RuleError
from engine.combat.marks import put
from engine.combat.movement import nearest
from engine.combat.prospect import Prospect
from engine.combat.state import TURN_START, Combatant, Fight, Mark
from engine.core.traits import ACCURACY, DEFENSE
from engine.core.words import tidy

OPEN_SKY: Final = "open sky"
UNDER_WATER: Final = "under water"
SETTINGS: Final = [
    *["residential buildings", "commercial buildings", "industrial buildings", "streets", "alleys", "wooded"],
    *["underground", "mountain", "plains", "desert", "arctic", "outer space", UNDER_WATER, OPEN_SKY],
    *["rooftops", "docks", "ships", "swamp", "jungle", "coast", "ruins", "laboratories", "other dimensions"],
]
SYNONYMS: Final = {
    "underwater": UNDER_WATER,
    "forest": "wooded",
    "space": "outer space",
    "mountains": "mountain",
}
OVERHEAD: Final = 10.0  # feet: clear of the terrain
BONUSES: Final = [
    ["Accuracy +2 (bonus)"],
    ["Defense +2 (bonus)"],
    ["Prowess +2 (bonus)", "Perception +2 (bonus)", "Stealth +2 (bonus)"],
]
BONUS_NAMES: Final = ["+2 Accuracy", "+2 Defense", "+2 Prowess, Perception and Stealth"]


def setting_named(text: str) -> str:
    setting = SYNONYMS.get(tidy(text), tidy(text))
    if setting not in SETTINGS:
        raise RuleError(f"'{text}' is not a setting, such as Streets or Wooded", text, SETTINGS)
    return setting


def set_scene(fight: Fight, setting: str) -> None:
    fight.notes[f"setting {setting}"] = 1


@final
class FavoredEnvironment(Rule):
    id: ClassVar[str] = "advantage.favored-environment"
    name: ClassVar[str] = "Favored Environment"
    summary: ClassVar[str] = (
        "In one setting per rank, pick each turn: +2 Accuracy, Defense, or Prowess, Perception and Stealth."
    )
    ruling: ClassVar[str] = (
        "The encounter's `setting` says where it is. Open Sky also holds when you and the nearest foe are "
        "both 10 ft up as your turn starts."
    )
    examples: ClassVar[tuple[str, ...]] = ("Favored Environment (Streets)", "Favored Environment (Open Sky)")
    cost: ClassVar[int] = 1
    max_ranks: ClassVar[int] = 0
    takes_details: ClassVar[bool] = True
    rank_per_detail: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        if len(self.details) != ranks:
            raise RuleError("name one setting per rank, as in 'Favored Environment (Streets)'")
        self.settings = [setting_named(detail) for detail in self.details]

    def _at_home(self, fight: Fight, owner: Combatant) -> bool:
        if OPEN_SKY in self.settings and owner.spot.z >= OVERHEAD:
            foe = nearest(owner, fight.foes(owner))
            if foe is not None and foe.spot.z >= OVERHEAD:
                return True
        return any(f"setting {setting}" in fight.notes for setting in self.settings)

    def turn_starts(self, fight: Fight, owner: Combatant) -> None:
        if owner.standing() and owner.mark_of(self.key) is None and self._at_home(fight, owner):
            options = [Option(self, "favor", None, at) for at in range(len(BONUSES))]
            mark = Mark(self, owner.index, TURN_START, Choice("favored", fight, owner, options).ask().amount)
            mark.traits = BONUSES[mark.first]
            fight.tell("favors", owner, BONUS_NAMES[mark.first])
            put(fight, owner, mark)

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        actor = choice.actor
        health = actor.health
        foe = nearest(actor, choice.fight.foes(actor))
        reach = health.reach(health.status.shoots) + 2 * health.speed
        attacks = health.status.has_standard and foe is not None and actor.spot.distance(foe.spot) <= reach
        if option.amount == 0 and attacks:
            prospect.shifts(actor, ACCURACY, 2.0, 1.0)
        elif option.amount == 1:
            prospect.shifts(actor, DEFENSE, 2.0, 0.9)

    def swing(self, fight: Fight, owner: Combatant) -> int:
        return 2 if self._at_home(fight, owner) else 0

    def label(self, option: Option) -> str:
        return BONUS_NAMES[option.amount]

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"On home ground: {BONUS_NAMES[mark.first]}"
