"""The rules active on a character, sorted by hook once so that no event has to search for them."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar, final

from engine.combat.conditions import Kind
from engine.combat.hooks import TOTAL_WARD, Rule, hooked
from engine.combat.senses import USUAL_SENSES
from engine.core.checks import CIRCUMSTANCE_CAP

if TYPE_CHECKING:
    from engine.combat.character import Character

R = TypeVar("R")


def among(rules: list[Rule], kind: type[R]) -> list[R]:
    """The rules of one class, which is how a family of rules keeps hooks of its own."""
    return [rule for rule in rules if isinstance(rule, kind)]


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
    def __init__(self, character: Character, rules: list[Rule]) -> None:
        self.rules = rules
        self.actions = hooked(rules, "offer")
        self.attack_actions = [rule for rule in self.actions if rule.group == "attack"]
        self.maneuvers = [rule for rule in self.actions if rule.group == "maneuver"]
        self.plans = [rule for rule in hooked(self.actions, "foresee") if rule.suits(character)]
        self.scenic_plans = self.plans + [
            rule for rule in self.actions if rule.scenic and rule not in self.plans
        ]
        self.forbids = hooked(rules, "forbids")
        self.acted = hooked(rules, "acted")
        self.witnesses = hooked(rules, "witness")
        self.keen_witnesses = [rule for rule in self.witnesses if rule.suits(character)]
        self.fight_starts = hooked(rules, "fight_starts")
        self.initiative = hooked(rules, "initiative")
        self.turn_starts = hooked(rules, "turn_starts")
        self.turn_opens = hooked(rules, "turn_opens")
        self.turn_ends = hooked(rules, "turn_ends")
        self.scene_ends = hooked(rules, "scene_ends")
        self.reacted = hooked(rules, "reacted")
        self.moved = hooked(rules, "moved")
        self.maneuvering = hooked(rules, "maneuvers")
        self.changed = hooked(rules, "changed")
        self.granted = hooked(rules, "granted")
        self.faltered = hooked(rules, "faltered")
        self.rallies = hooked(rules, "rallies")
        self.recovery = hooked(rules, "recovery")
        self.healing = hooked(rules, "healing")
        self.sighting = hooked(rules, "sighting")
        self.sighted = hooked(rules, "sighted")
        self.before_roll = hooked(rules, "before_roll")
        self.after_roll = hooked(rules, "after_roll")
        self.opposed = hooked(rules, "opposed")
        self.attacking = hooked(rules, "attacking")
        self.defending = hooked(rules, "defending")
        self.caught = hooked(rules, "caught")
        self.wards = hooked(rules, "ward")
        self.declare = hooked(rules, "declare")
        self.targeted = hooked(rules, "targeted")
        self.critical_options = hooked(rules, "critical_options")
        self.ally_hit = hooked(rules, "ally_hit")
        self.hit = hooked(rules, "hit")
        self.resisted = hooked(rules, "resisted")
        self.landing = hooked(rules, "landing")
        self.weathered = hooked(rules, "weathered")
        self.attacked = hooked(rules, "attacked")
        self.swings = hooked(rules, "swing")

        self.ranks: dict[str, int] = {}  # of each rule, by id
        for rule in rules:
            self.ranks[rule.key] = self.ranks.get(rule.key, 0) + rule.ranks
        self.senses = USUAL_SENSES
        self.flies = False
        self.ways = 0  # bits of its modes of movement, besides walking
        self.burrows_by = 0  # bits of attack modes
        self.grit = 1  # turns that it may finish while Down before it is beaten
        self.spurns: list[Kind] = []  # conditions that no attack can give it
        self.pace = 1  # speeds covered by one Move
        self.threat = 0  # faces below 20 that score a critical hit
        self.mastered: set[str] = set()  # ids of rules that a trait improves
        self.trades: list[Trade] = []  # open to it when attacking
        self.braces: list[Trade] = []  # and when attacked
        self.memo: object = None  # for an agent to keep what it has worked out about this kit
        self._found: dict[object, object] = {}
        for rule in rules:
            rule.equip(self)
        self.plain_sighted = not self.sighting and self.senses is USUAL_SENSES

    def find(self, kind: type[R]) -> list[R]:
        found = self._found.get(kind)
        if not isinstance(found, list):
            found = among(self.rules, kind)
            self._found[kind] = found
        return found

    def ward(self, stat: int, subjects: int, ranks_above: int, pierces: dict[str, int]) -> int:
        bonus = 0
        for rule in self.wards:
            bonus += rule.ward(stat, subjects, ranks_above, pierces)
        return TOTAL_WARD if bonus >= TOTAL_WARD // 2 else min(bonus, CIRCUMSTANCE_CAP)
