"""The base of every rule, and the per-character index of the rules that are attached."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Final, final

from mypy_extensions import mypyc_attr

from engine.core.checks import CIRCUMSTANCE_CAP

if TYPE_CHECKING:
    from engine.combat.character import Attack, Character
    from engine.combat.conditions import Kind
    from engine.combat.decisions import Option, Roll
    from engine.combat.field import Spot
    from engine.combat.state import Combatant, Fight, Mark
    from engine.combat.strike import Strike
    from engine.combat.turn import Turn
    from engine.core.checks import Check

TOTAL_WARD: Final = 100


class RuleError(ValueError):
    """A trait was written in a way that its rule cannot read."""

    def __init__(self, message: str, word: str = "", known: list[str] | None = None) -> None:
        super().__init__(message)
        self.word = word
        self.known = known or []


@mypyc_attr(allow_interpreted_subclasses=True)
class Rule:
    """One named rule: its id, price, summary and the hooks that it overrides. Holds no fight state."""

    id: ClassVar[str] = ""
    name: ClassVar[str] = ""
    summary: ClassVar[str] = ""
    cost: ClassVar[int] = 0  # per rank: VP for a utility, otherwise PP
    max_ranks: ClassVar[int] = 1  # 0 for no limit
    takes_details: ClassVar[bool] = False
    universal: ClassVar[bool] = False  # everyone has it
    core: ClassVar[bool] = False  # no house rule may switch it off
    optional: ClassVar[bool] = False  # an extra that is sometimes better left unused
    group: ClassVar[str] = ""  # "attack" or "maneuver", for actions that can be granted by kind

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        self.key = self.id  # read in hot loops, where a class variable is slow
        self.ranks = ranks
        self.details = details or []
        self.nature = 0
        self.slot = 0  # the bit of the array slot that holds it, if any

    # Building a character

    def price(self, bought: list[Rule]) -> int:
        """Its cost, given the traits bought before it."""
        return self.cost * self.ranks

    def describe(self) -> str:
        """For its owner's sheet."""
        return f"{self.name}{f' {self.ranks}' if self.ranks > 1 else ''}: {self.summary}"

    def precedence(self) -> int:
        """Traits that are higher in this are bought first, so that the others get their discounts."""
        return 0

    def shape(self, attack: Attack, character: Character) -> None:
        """Changes the attack that it is an extra of."""

    def adapt(self, character: Character) -> None:
        """Changes its owner for good, which an array slot cannot do."""

    def equip(self, kit: Kit) -> None:
        """Changes what its owner can do while it is active."""

    def swing(self, fight: Fight, owner: Combatant) -> int:
        """The most that it could tilt one check of an attack, for telling when a fight is hopeless."""
        return 0

    # Actions

    def offer(self, turn: Turn, options: list[Option]) -> None:
        """Adds what it lets the actor do now."""

    def perform(self, turn: Turn, option: Option) -> None:
        """Carries out one of its options. The action has been paid for."""

    def label(self, option: Option) -> str:
        return self.name

    def turn_starts(self, fight: Fight, owner: Combatant) -> None:
        """The owner's turn begins."""

    def turn_ends(self, fight: Fight, owner: Combatant) -> None:
        """The owner's turn is over, and so is its Tenacity check."""

    def reacted(self, fight: Fight, owner: Combatant) -> None:
        """The owner has spent its next standard action on a reaction."""

    def initiative(self, owner: Combatant, check: Check) -> None:
        """Changes the owner's initiative check."""

    def rallies(self, owner: Combatant) -> bool:
        """Whether the owner makes its Tenacity check despite a condition of tier 3 or worse."""
        return False

    def recovery(self, owner: Combatant, points: int, each_turn: bool) -> int:
        """Changes the Recovery Points from a Tenacity check: a turn's, or else a scene's or an episode's."""
        return points

    def healing(self, fight: Fight, points: int) -> int:
        """Changes the owner's Recovery Points from any source."""
        return points

    def maneuvers(self, fight: Fight, owner: Combatant) -> None:
        """The owner is taking the Maneuver action."""

    # Any check of the owner's

    def before_roll(self, roll: Roll) -> None:
        """The die is about to be rolled."""

    def after_roll(self, roll: Roll) -> None:
        """The die has been seen, and nothing has followed from it yet."""

    # As part of an attack power

    def usable(self, owner: Combatant) -> bool:
        return True

    def used(self, fight: Fight, owner: Combatant) -> None:
        """The power is being used."""

    def aim(self, turn: Turn, single: Option, origin: Spot, options: list[Option]) -> None:
        """Adds other ways of aiming the attack, given the plain attack on one target."""

    def spares_allies(self) -> bool:
        return False

    def press(self, degrees: int) -> int:
        """A critical bonus to the Resistance DC for a hit by this many degrees."""
        return 0

    def combines(self, held: Kind, new: Kind) -> bool:
        """Whether the attack's condition escalates one of the same tree that it does not match."""
        return False

    # During an attack, in the order that they fire

    def declare(self, strikes: list[Strike]) -> None:
        """The owner has named its targets."""

    def attacking(self, strike: Strike) -> None:
        """Changes the numbers of an attack by the owner, real or imagined."""

    def defending(self, strike: Strike) -> None:
        """Changes the numbers of an attack on the owner. Also asked about attacks that are only imagined."""

    def caught(self, strike: Strike) -> None:
        """Changes the numbers of an area attack that catches the owner without being centred on it."""

    def ward(self, stat: int, subjects: int, ranks_above: int, pierces: dict[str, int]) -> int:
        """A circumstance bonus to Defense or Resistance against these subjects, or TOTAL_WARD."""
        return 0

    def targeted(self, strike: Strike) -> None:
        """The owner is about to be attacked."""

    def ally_hit(self, owner: Combatant, strike: Strike) -> Strike | None:
        """An ally has been hit. Returns the strike as it goes on, if the owner reacted."""
        return None

    def hit(self, strike: Strike) -> None:
        """The owner has been hit and has not yet resisted."""

    def resisted(self, strike: Strike) -> None:
        """The owner has made its Resistance check, and no condition has landed yet."""

    def attacked(self, strikes: list[Strike]) -> None:
        """The owner's attack is over."""

    # For a mark that this rule has left on someone

    def marked_attacker(self, mark: Mark, strike: Strike) -> None:
        """Changes the numbers of an attack, real or imagined, by the holder."""

    def marked_target(self, mark: Mark, strike: Strike) -> None:
        """Changes the numbers of an attack, real or imagined, on the holder."""

    def mark_impedes(self, fight: Fight, holder: Combatant, mark: Mark, moving: bool) -> int:
        """An active DC that the holder's maneuvers must beat, or 0."""
        return 0

    def mark_shaken(self, fight: Fight, holder: Combatant, mark: Mark, mover: Combatant) -> None:
        """The holder or the source has moved or left the fight."""

    def mark_ends(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        """The mark's time is up, and it has been removed."""

    def mark_label(self, mark: Mark, source: str) -> str:
        """What the mark means to a player; empty if nothing worth showing."""
        return ""


def hooked(rules: list[Rule], hook: str) -> list[Rule]:
    """The rules that override a hook."""
    return [rule for rule in rules if getattr(type(rule), hook) is not getattr(Rule, hook)]


@final
class Trade:
    """What a stance can give up and gain on one attack."""

    def __init__(self, accuracy: int, force: int, defense: int = 0, resistance: int = 0) -> None:
        self.accuracy = accuracy
        self.force = force
        self.defense = defense
        self.resistance = resistance
        self.lasting = False  # the Defense and Resistance are gone for the scene


@final
class Kit:
    """The rules active on a character, sorted by hook once so that no event has to search for them."""

    def __init__(self, rules: list[Rule]) -> None:
        self.rules = rules
        self.actions = hooked(rules, "offer")
        self.attack_actions = [rule for rule in self.actions if rule.group == "attack"]
        self.maneuvers = [rule for rule in self.actions if rule.group == "maneuver"]
        self.turn_starts = hooked(rules, "turn_starts")
        self.turn_ends = hooked(rules, "turn_ends")
        self.reacted = hooked(rules, "reacted")
        self.initiative = hooked(rules, "initiative")
        self.recovery = hooked(rules, "recovery")
        self.before_roll = hooked(rules, "before_roll")
        self.after_roll = hooked(rules, "after_roll")
        self.declare = hooked(rules, "declare")
        self.attacking = hooked(rules, "attacking")
        self.attacked = hooked(rules, "attacked")
        self.caught = hooked(rules, "caught")
        self.rallies = hooked(rules, "rallies")
        self.healing = hooked(rules, "healing")
        self.maneuvering = hooked(rules, "maneuvers")
        self.defending = hooked(rules, "defending")
        self.wards = hooked(rules, "ward")
        self.targeted = hooked(rules, "targeted")
        self.ally_hit = hooked(rules, "ally_hit")
        self.hit = hooked(rules, "hit")
        self.resisted = hooked(rules, "resisted")
        self.swings = hooked(rules, "swing")
        self.flies = False
        self.grit = 1  # turns that it may finish while Down before it is beaten
        self.spurns: list[Kind] = []  # conditions that no attack can give it
        self.pace = 1  # speeds covered by one Move
        self.threat = 0  # faces below 20 that score a critical hit
        self.mastered: set[str] = set()  # ids of rules that a trait improves
        self.trades: list[Trade] = []  # open to it when attacking
        self.braces: list[Trade] = []  # and when attacked
        self.memo: object = None  # for an agent to keep what it has worked out about this kit
        for rule in rules:
            rule.equip(self)

    def ward(self, stat: int, subjects: int, ranks_above: int, pierces: dict[str, int]) -> int:
        bonus = 0
        for rule in self.wards:
            bonus += rule.ward(stat, subjects, ranks_above, pierces)
        return TOTAL_WARD if bonus >= TOTAL_WARD else min(bonus, CIRCUMSTANCE_CAP)
