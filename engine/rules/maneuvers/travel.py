"""Movement utilities (L3311-3363). Most only say what they allow: see engine/combat/routes.py."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.decisions import FREE, Choice, Option
from engine.combat.deeds import NO_REACTION, owe
from engine.combat.hooks import Rule, RuleError
from engine.combat.kit import Kit
from engine.combat.modes import SUBJECTS
from engine.combat.prospect import Prospect
from engine.combat.state import Combatant, Fight
from engine.combat.ways import (
    BURROWING,
    CLIMBING,
    CLINGING,
    FLIGHT,
    GLIDING,
    HOVERING,
    LEAPING,
    OOZING,
    PERMEATE,
    POISED,
    RISING,
    SEEPING,
    STABLE,
    SWINGING,
    TUNNELING,
    Fall,
    Mover,
)
from engine.core.words import tidy
from engine.rules.maneuvers.catching import foresee_fall
from engine.rules.maneuvers.maneuvering import MANEUVERED
from engine.rules.maneuvers.saving import CANNOT, react, reaction_price

BURROWING_MODES: Final = ["energy", "physical", "transformative"]


def chosen(rule: Rule, known: list[str], example: str) -> list[str]:
    """The words in its brackets, each of which must be a known one."""
    words = [tidy(detail) for detail in rule.details]
    for word in words:
        if word not in known:
            raise RuleError(
                f"'{word}' is not an option of {rule.name}; write it as in '{example}'",
                word,
                [each.title() for each in known],
            )
    return words


@final
class Flight(Rule):
    id: ClassVar[str] = "movement.flight"
    name: ClassVar[str] = "Flight"
    summary: ClassVar[str] = "Move in three dimensions."
    ruling: ClassVar[str] = (
        "A flier who cannot move falls. Climbing, Gliding, Hovering, Leaping, Stable and Swinging cost "
        "nothing when bought along with it."
    )
    cost: ClassVar[int] = 10

    def precedence(self) -> int:
        return 1

    def equip(self, kit: Kit) -> None:
        kit.flies = True
        kit.ways |= FLIGHT


class LesserFlight(Rule):
    """Something that Flight does better, and makes free (L3327)."""

    way: ClassVar[int] = 0

    def full_price(self) -> int:
        return self.cost * self.ranks

    def price(self, bought: list[Rule]) -> int:
        return 0 if any(isinstance(rule, Flight) for rule in bought) else self.full_price()

    def equip(self, kit: Kit) -> None:
        kit.ways |= self.way


@final
class Climbing(LesserFlight):
    id: ClassVar[str] = "movement.climbing"
    name: ClassVar[str] = "Climbing"
    summary: ClassVar[str] = "Go up and down walls at full speed with no check; at rank 2, stop on one too."
    examples: ClassVar[tuple[str, ...]] = ("Climbing", "Climbing 2")
    cost: ClassVar[int] = 1
    max_ranks: ClassVar[int] = 2

    def equip(self, kit: Kit) -> None:
        kit.ways |= CLIMBING | (CLINGING if self.ranks > 1 else 0)


@final
class Gliding(LesserFlight):
    id: ClassVar[str] = "movement.gliding"
    name: ClassVar[str] = "Gliding"
    summary: ClassVar[str] = "In place of falling, sink 30 ft a round and steer any way but up."
    cost: ClassVar[int] = 5
    way: ClassVar[int] = GLIDING


@final
class Hovering(LesserFlight):
    id: ClassVar[str] = "movement.hovering"
    name: ClassVar[str] = "Hovering"
    summary: ClassVar[str] = "Hang in the air in place of falling. For 5 VP, Rising lets you go up as well."
    ruling: ClassVar[str] = "Any hoverer can let itself down gently, as a Move."
    examples: ClassVar[tuple[str, ...]] = ("Hovering", "Hovering (Rising)")
    cost: ClassVar[int] = 2
    takes_details: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.rises = len(chosen(self, ["rising"], "Hovering (Rising)")) > 0

    def full_price(self) -> int:
        return 5 if self.rises else self.cost

    def equip(self, kit: Kit) -> None:
        kit.ways |= HOVERING | (RISING if self.rises else 0)


@final
class Leaping(LesserFlight):
    id: ClassVar[str] = "movement.leaping"
    name: ClassVar[str] = "Leaping"
    summary: ClassVar[str] = (
        "Jump by the better of Strength and Speed, whatever your Mass, and as high as far."
    )
    cost: ClassVar[int] = 2
    way: ClassVar[int] = LEAPING


@final
class Stable(LesserFlight):
    id: ClassVar[str] = "movement.stable"
    name: ClassVar[str] = "Stable"
    summary: ClassVar[str] = "Run across what would not bear you, such as water; at rank 2, stand on it too."
    examples: ClassVar[tuple[str, ...]] = ("Stable", "Stable 2")
    cost: ClassVar[int] = 1
    max_ranks: ClassVar[int] = 2

    def equip(self, kit: Kit) -> None:
        kit.ways |= STABLE | (POISED if self.ranks > 1 else 0)


@final
class Swinging(LesserFlight):
    id: ClassVar[str] = "movement.swinging"
    name: ClassVar[str] = "Swinging"
    summary: ClassVar[str] = "Travel by air to anywhere within your Range of something to hang a line from."
    ruling: ClassVar[str] = (
        "A line hangs from the corner of a wall or a building. You can stay on the line between turns."
    )
    cost: ClassVar[int] = 2
    way: ClassVar[int] = SWINGING


class Digging(Rule):
    cost: ClassVar[int] = 10
    takes_details: ClassVar[bool] = True
    way: ClassVar[int] = BURROWING

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        modes = chosen(self, BURROWING_MODES, f"{self.name} (Energy)")
        if len(modes) > 1:
            raise RuleError(f"{self.name} has one attack mode, as in '{self.name} (Energy)'")
        self.mode = SUBJECTS[modes[0] if modes else "physical"]

    def equip(self, kit: Kit) -> None:
        kit.ways |= self.way
        kit.burrows_by |= self.mode


@final
class Burrowing(Digging):
    id: ClassVar[str] = "movement.burrowing"
    name: ClassVar[str] = "Burrowing"
    summary: ClassVar[str] = (
        "Dig through walls no tougher than your Force, slowly if they are over half of it."
    )
    ruling: ClassVar[str] = (
        "It is Physical unless you say Energy or Transformative. The loss of Speed applies to the thickness "
        "of the wall, which gains a Breach. The field has no underground."
    )
    examples: ClassVar[tuple[str, ...]] = ("Burrowing", "Burrowing (Energy)")


@final
class Tunneling(Digging):
    id: ClassVar[str] = "movement.tunneling"
    name: ClassVar[str] = "Tunneling"
    summary: ClassVar[str] = "Burrowing that leaves a hole for anyone to follow you through."
    way: ClassVar[int] = BURROWING | TUNNELING


@final
class Permeate(Rule):
    id: ClassVar[str] = "movement.permeate"
    name: ClassVar[str] = "Permeate"
    summary: ClassVar[str] = "Walk through walls, and ignore terrain that slows or restricts movement."
    ruling: ClassVar[str] = "Whatever blocks projections stops it."
    cost: ClassVar[int] = 10

    def equip(self, kit: Kit) -> None:
        kit.ways |= PERMEATE


@final
class Flow(Rule):
    id: ClassVar[str] = "movement.flow"
    name: ClassVar[str] = "Flow"
    summary: ClassVar[str] = "Pass through small gaps: Flow 2 like an ooze, 3 like water, and 4 like air."
    ruling: ClassVar[str] = (
        "Its rank is its price in VP. Any Flow gets through a Breached wall. Flow 3 also gets round a locked "
        "door that is not soundproof. Nothing on the field is watertight without being airtight, so in a "
        "fight Flow 4 does the same."
    )
    examples: ClassVar[tuple[str, ...]] = ("Flow 3",)
    cost: ClassVar[int] = 1
    max_ranks: ClassVar[int] = 4

    def price(self, bought: list[Rule]) -> int:
        return max(2, self.ranks)

    def equip(self, kit: Kit) -> None:
        kit.ways |= OOZING | (SEEPING if self.ranks >= 3 else 0)


@final
class Dragging(Rule):
    id: ClassVar[str] = "movement.dragging"
    name: ClassVar[str] = "Dragging"
    summary: ClassVar[str] = "Take willing people along as a free action, by a touch or a chain of touches."
    cost: ClassVar[int] = 1


@final
class Sure(Rule):
    id: ClassVar[str] = "movement.sure"
    name: ClassVar[str] = "Sure"
    summary: ClassVar[str] = "Each rank gives back a rank of Speed lost to terrain, Prone or being Hindered."
    ruling: ClassVar[str] = "It does not help against Fatigue."
    examples: ClassVar[tuple[str, ...]] = ("Sure 2",)
    cost: ClassVar[int] = 1
    max_ranks: ClassVar[int] = 0

    def adapt(self, character: Character) -> None:
        character.sure += self.ranks


@final
class Safe(Mover):
    id: ClassVar[str] = "movement.safe"
    name: ClassVar[str] = "Safe"
    summary: ClassVar[str] = "A fall does you no harm in a round in which you maneuver."
    ruling: ClassVar[str] = "If you have not maneuvered since your turn began, you can do so as a reaction."
    cost: ClassVar[int] = 1

    def sees_fall(self, fight: Fight, owner: Combatant, fall: Fall) -> None:
        if fall.who is not owner:
            return
        if MANEUVERED not in owner.used:
            option = Option(self, "break", None, round(fall.feet))
            option.action = reaction_price(fight, owner, owner)
            if option.action == CANNOT:
                return
            if Choice("break fall", fight, owner, [NO_REACTION, option]).ask() is NO_REACTION:
                return
            if option.action == FREE:
                react(fight, owner, 0, 1)
            owe(fight, owner, option.action)
        fall.broken = True

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        foresee_fall(choice.fight, choice.actor, float(option.amount), prospect, -1.0)

    def label(self, option: Option) -> str:
        return "Break your fall, with " + (
            "a saved maneuver" if option.action == FREE else "your next move action"
        )
