"""Limits that switch an upgrade on and off as the fight goes (L2875-2963)."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.decisions import FREE, FULL_ACTION, MOVE, NO_UPKEEP, STANDARD, Choice, Option, Roll
from engine.combat.deeds import Deed
from engine.combat.forms import Form
from engine.combat.hooks import Rule
from engine.combat.marks import lapse, left_by
from engine.combat.modes import NO_NEEDS
from engine.combat.prospect import Prospect
from engine.combat.state import KEPT_UP, Combatant, Fight
from engine.combat.strike import Strike
from engine.combat.turn import Turn
from engine.core.traits import ACCURACY, PROWESS, RESISTANCE, TENACITY
from engine.rules.containers.imagining import Imagined
from engine.rules.containers.raising import EasierResistance, HarderCheck
from engine.rules.containers.reading import pick
from engine.rules.containers.upgrades import Limit
from engine.rules.modifiers.aiming import GRADED, LENDING

# Each trigger of Contingent: the purpose of the roll, and whether it must succeed.
TRIGGERS: Final = {
    "hit": ("accuracy", True),
    "miss": ("accuracy", False),
    "resistance success": ("resistance", True),
    "resistance failure": ("resistance", False),
    "tenacity success": ("tenacity", True),
    "tenacity failure": ("tenacity", False),
    "aid success": ("aid", True),
    "aid failure": ("aid", False),
    "maneuver success": ("maneuver", True),
    "maneuver failure": ("maneuver", False),
    "own check": ("own check", True),
    "target resistance": ("target resistance", False),
}
RAISED: Final = ("own check", "target resistance")  # the power's own checks, which need more degrees
STATS_ROLLED: Final = {"accuracy": ACCURACY, "resistance": RESISTANCE, "tenacity": TENACITY}
DEEDS: Final = ["move", "attack", "aid", "defend", "move action", "standard action", "full action"]
BURNS: Final = {"move action": MOVE, "standard action": STANDARD, "full action": FULL_ACTION}

UNMET: Final = 0
MET: Final = 1
FADING: Final = 2  # met last round


def is_deed(deed: Deed, kind: str) -> bool:
    """Whether it is a move, an attack, an Aid or a Defend."""
    option = deed.option
    if kind == "attack":
        return option.attack is not None
    if kind == "move":
        return option.rule is not None and option.rule.key == "maneuver.move"
    return option.verb == kind


class Earned(Limit):
    met_at_first: ClassVar[bool] = False
    turns_off: ClassVar[bool] = True
    takes_details: ClassVar[bool] = True

    def allows(self, owner: Combatant) -> bool:
        return self.recall(owner) != UNMET

    def turn_starts(self, fight: Fight, owner: Combatant) -> None:
        if self.recall(owner) == MET:
            self.remember(fight, owner, FADING)

    def turn_ends(self, fight: Fight, owner: Combatant) -> None:
        if self.recall(owner) == FADING:
            self.remember(fight, owner, UNMET)


@final
class Contingent(Earned):
    id: ClassVar[str] = "limit.contingent"
    name: ClassVar[str] = "Contingent"
    summary: ClassVar[str] = "Comes on after one of your checks goes a certain way, by a degree per rank."
    ruling: ClassVar[str] = (
        "It stays on until the end of your next turn. The triggers are Hit (the default), Miss, and the "
        "Success or Failure of Resistance, Tenacity, Aid or Maneuver, which is worth half. With Own Check "
        "or Target Resistance it is always on, and that check of the power counts for a degree less per "
        "rank. That is 5 on the DC against a minion, or if the power is no attack."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Attack (Brutal 2; Contingent [Hit])",
        "Attack (Brutal 2; Contingent [Resistance Failure])",
        "Attack (Brutal 2; Contingent [Own Check])",
        "Attack (Brutal 2; Contingent [Target Resistance])",
    )
    cost: ClassVar[int] = 10
    max_ranks: ClassVar[int] = 4

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        known = list(TRIGGERS)
        purpose, success = TRIGGERS[known[pick(self, known, 0)]]
        self.purpose = purpose
        self.success = success

    def price(self, bought: list[Rule]) -> int:
        return self.ranks * (5 if self.purpose == "maneuver" else 10)

    def starts_met(self) -> bool:
        return self.purpose in RAISED

    def allows(self, owner: Combatant) -> bool:
        return self.purpose in RAISED or self.recall(owner) != UNMET

    def riders(self) -> list[Rule]:
        if self.purpose not in RAISED:
            return []
        return [HarderCheck(self.ranks) if self.success else EasierResistance(self.ranks)]

    def faults(self, character: Character) -> list[str]:
        effects = list(GRADED) if self.success else ["Attack"]
        if self.purpose in RAISED and any(held.name not in effects for held in self.upgrade.holds):
            return [
                f"{self.upgrade.title} is Contingent on {self.purpose.title()}, so it may hold only powers "
                f"of {', '.join(effects)}."
            ]
        return []

    def value(self, holds: list[Rule], character: Character) -> int:
        if self.purpose in RAISED and not (self.success and all(held.name == "Attack" for held in holds)):
            return self.price(holds)
        rank = character.stats[STATS_ROLLED.get(self.purpose, ACCURACY)]
        lead = (character.skills[PROWESS] if self.purpose == "maneuver" else rank) - character.pl
        return self.price(holds) // (2 if (lead if self.success else -lead) >= 2 else 1)

    def after_roll(self, roll: Roll) -> None:
        if roll.purpose == self.purpose:
            degrees = roll.check.degrees(roll.natural)
            if (degrees if self.success else max(-degrees, 1 if degrees == 0 else 0)) >= self.ranks:
                self.remember(roll.fight, roll.roller, MET)


@final
class Requirement(Earned):
    id: ClassVar[str] = "limit.requirement"
    name: ClassVar[str] = "Requirement"
    summary: ClassVar[str] = "Works only in rounds in which you have first done a certain thing."
    ruling: ClassVar[str] = (
        "That is to Move, Attack, Aid or Defend, or to spend a Move Action, Standard Action or Full Action "
        "on nothing else. It stays on from round to round if that is the first action of your turn."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Attack (Brutal 2; Requirement [Move Action])",
        "Flight (Requirement [Move])",
    )
    cost: ClassVar[int] = 5
    watches: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.deed = DEEDS[pick(self, DEEDS, -1)]

    def lends(self, owner: Combatant) -> bool:
        return self.recall(owner) != FADING

    def _meets(self, deed: Deed) -> bool:
        option = deed.option
        return is_deed(deed, self.deed) or (
            option.verb == "concentrate" and option.tag == self.note_key.strip()
        )

    def sees(self, owner: Combatant, deed: Deed) -> None:
        if deed.actor is owner and deed.option.action != FREE and self.recall(owner) == FADING:
            self.remember(deed.fight, owner, MET if self._meets(deed) else UNMET)

    def acted(self, deed: Deed) -> None:
        if self._meets(deed):
            self.remember(deed.fight, deed.actor, MET)

    def offer(self, turn: Turn, options: list[Option]) -> None:
        action = BURNS.get(self.deed, FREE)
        if action != FREE and turn.own and self.recall(turn.actor) != MET and turn.can(action, NO_NEEDS):
            if self.upgrade.wanted(turn.actor):
                option = Option(self, "concentrate")
                option.action = action
                option.tag = self.note_key.strip()
                options.append(option)

    def label(self, option: Option) -> str:
        return f"Concentrate on {self.upgrade.title}"

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        owner = choice.actor
        if isinstance(choice, Turn) and (choice.standards > 0 or self.upgrade.has_others):
            # It is judged against going without, which is what any other action would mean.
            was = Imagined(owner, owner.slots & ~self.upgrade.bit)
            state = owner.notes.pop(self.note_key, UNMET)
            prospect.switches(owner, owner.slots | self.upgrade.bit, "", 1.0)
            if state != UNMET:
                owner.notes[self.note_key] = state
            was.restore()

    def faults(self, character: Character) -> list[str]:
        if any(held.name.lower() == self.deed for held in self.upgrade.holds):
            return [f"{self.upgrade.title} would meet its own Requirement."]
        return []


class Interrupted(Limit):
    """Remembers that the upgrade has been knocked out until the owner's next turn."""

    turns_off: ClassVar[bool] = True

    def allows(self, owner: Combatant) -> bool:
        return self.recall(owner) == 0

    def interrupt(self, fight: Fight, owner: Combatant) -> None:
        self.remember(fight, owner, 1)
        self.upgrade.cut(fight, owner)
        # It may be back on before maintenance is next looked at.
        for holder, mark in left_by(fight, owner):
            if mark.until == KEPT_UP and self.upgrade.provides(mark.form):
                lapse(fight, holder, mark)

    def turn_starts(self, fight: Fight, owner: Combatant) -> None:
        if not owner.health.status.stunned:
            self.remember(fight, owner, 0)


def _off_turn(form: Form) -> bool:
    """Whether its owner needs it to be on between turns."""
    name = form.effect.name
    if form.upkeep != NO_UPKEEP or form.ranks("extra.reaction") or name == "Nullify" or name in LENDING:
        return True
    return name == "Defend" and form.ranks("extra.augmented") > 0


@final
class Disruptable(Interrupted):
    id: ClassVar[str] = "limit.disruptable"
    name: ClassVar[str] = "Disruptable"
    summary: ClassVar[str] = "A failed Resistance check switches it off until your next turn."
    ruling: ClassVar[str] = (
        "If switching it on is free, that is done for you as soon as you can act. The maintenance of its "
        "powers ends."
    )
    examples: ClassVar[tuple[str, ...]] = ("Flight (Disruptable)",)
    cost: ClassVar[int] = 5

    def faults(self, character: Character) -> list[str]:
        upgrade = self.upgrade
        forms = upgrade.powers(character)
        if upgrade.has_others or upgrade.by_hand or not forms or any(_off_turn(form) for form in forms):
            return []
        return [
            f"{upgrade.title} does nothing between turns and is free to restart, so it is not Disruptable."
        ]

    def faltered(self, fight: Fight, owner: Combatant) -> None:
        if self.upgrade.on(owner):
            self.interrupt(fight, owner)


@final
class Passive(Interrupted):
    id: ClassVar[str] = "limit.passive"
    name: ClassVar[str] = "Passive"
    summary: ClassVar[str] = "Targeting anyone else switches it off until your next turn."
    ruling: ClassVar[str] = (
        "If switching it on is free, that is done for you as soon as you can act. The maintenance of its "
        "powers ends, and they cannot be used on anyone else."
    )
    examples: ClassVar[tuple[str, ...]] = ("Immunity (Major Defense; Physical; Passive)",)
    cost: ClassVar[int] = 10
    watches: ClassVar[bool] = True

    def faults(self, character: Character) -> list[str]:
        upgrade = self.upgrade
        if upgrade.only_powers(character, "Attack", "Exert") and not any(
            "Self" in form.effect.details or form.ranks("extra.broad") for form in upgrade.powers(character)
        ):
            return [f"{upgrade.title} is only for use on others, so being Passive would switch it off."]
        return []

    def forbids(self, turn: Turn, option: Option) -> bool:
        return self.upgrade.provides(option.form) and Deed(turn.fight, turn.actor, option).on_another()

    def sees(self, owner: Combatant, deed: Deed) -> None:
        if deed.actor is owner and deed.on_another():
            self.interrupt(deed.fight, owner)

    def attacked(self, strikes: list[Strike]) -> None:
        """Nobody sees a reaction coming."""
        if strikes:
            self.interrupt(strikes[0].fight, strikes[0].attacker)

    def span(self) -> float:
        return 0.25
