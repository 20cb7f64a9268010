"""A fight between two steps as plain data, and back. Rules go by name, so that adding one breaks no save."""

from typing import Any

from engine.combat.character import NO_STANCE
from engine.combat.conditions import BY_NAME, Cause, Condition
from engine.combat.field import Spot
from engine.combat.hooks import Rule
from engine.combat.modes import SUBJECTS, subjects
from engine.combat.state import Combatant, Fight, Mark

Data = dict[str, Any]

FIGHT = ["order", "queue", "round", "turns", "winner"]
COMBATANT = [
    *["slots", "out", "beaten", "turns_down", "instants", "owes_standard", "travelled", "waiting"],
    *["pressure", "pressed_by", "faltered", "death_checks", "death_failures"],
]
SEAT = ["surged_in", "strained_in", "faced_lethal", "used_lethal"]
PURSE = ["points", "reserve", "earmarked", "earmarked_for", "owed", "spent"]
CAUSE = ["source", "duration", "lethal", "forbidden", "extra_scenes", "shortened"]
MARK = ["source", "until", "first", "second"]


def _read(thing: object, names: list[str]) -> Data:
    return {name: _copied(getattr(thing, name)) for name in names}


def _write(thing: object, names: list[str], data: Data) -> None:
    for name in names:
        setattr(thing, name, _copied(data[name]))


def _copied(value: object) -> object:
    return value.copy() if isinstance(value, list) else value


def dump_conditions(who: Combatant) -> list[Data]:
    return [
        {"kind": held.kind.name, "count": held.count, "progress": held.progress, "origin": held.cause.origin}
        | {"subjects": [name for name, bit in SUBJECTS.items() if held.cause.subjects & bit]}
        | _read(held.cause, CAUSE)
        for held in who.health.conditions
    ]


def load_conditions(who: Combatant, saved: list[Data]) -> None:
    conditions = []
    for data in saved:
        cause = Cause(data["origin"])
        _write(cause, CAUSE, data)
        cause.subjects = subjects(data["subjects"])
        conditions.append(Condition(BY_NAME[data["kind"].lower()], cause, data["count"], data["progress"]))
    who.set_conditions(conditions)


def dump(fight: Fight) -> Data:
    combatants = [
        _read(who, COMBATANT)
        | {
            "stance": None if who.stance == NO_STANCE else who.character.stances[who.stance].key,
            "spot": [who.spot.x, who.spot.y, who.spot.z],
            "seat": _read(who.seat, SEAT),
            "purse": _read(who.seat.purse, PURSE),
            "conditions": dump_conditions(who),
            "marks": [{"rule": mark.rule.key} | _read(mark, MARK) for mark in who.marks],
        }
        for who in fight.combatants
    ]
    return _read(fight, FIGHT) | {"combatants": combatants}


def load(fight: Fight, saved: Data, rules: dict[str, type[Rule]]) -> None:
    """Puts saved state onto a new fight with the same cast."""
    _write(fight, FIGHT, saved)
    for who, data in zip(fight.combatants, saved["combatants"], strict=True):
        load_conditions(who, data["conditions"])
        _write(who, COMBATANT, data)
        _write(who.seat, SEAT, data["seat"])
        _write(who.seat.purse, PURSE, data["purse"])
        who.spot = Spot(*data["spot"])
        who.marks = [Mark(rules[mark["rule"]](), *[mark[name] for name in MARK]) for mark in data["marks"]]
        stances = [stance.key for stance in who.character.stances]
        who.stance = NO_STANCE if data["stance"] is None else stances.index(data["stance"])
        who.refit()
