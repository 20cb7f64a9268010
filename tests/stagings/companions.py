"""Groups of companions, of every sort that the book names."""

from engine.rules.notation.terms import split_list

SORTS = [
    {},
    {"modifiers": "Shared Actions"},
    {"modifiers": "Shared Conditions"},
    {"modifiers": "Shared Body"},
    {"modifiers": "Shared Actions, Shared Body"},
    {"modifiers": "Shared Conditions, Shared Body"},
    {"modifiers": "Shared Actions, Shared Conditions"},
    {"modifiers": "Independent Arrays"},
    {"limits": "Activation (Move)"},
    {"limits": "Unreliable"},
    {"limits": "Removable (Take Away, Vehicle), Activation (Move)"},
    {"limits": "Removable (Disarm)"},
    {"limits": "Unreliable", "modifiers": "Shared Actions, Shared Body"},
]


def sheet(rng, draft):
    pl, sort = draft["pl"] - 4, rng.choice(SORTS)
    names = [f"{draft['name']} {name}" for name in ["One", "Two", "Three"][: rng.randint(2, 3)]]
    keys = {
        "rank": "major",
        "companions": [{"name": name, "pl": pl} | (sort if at else {}) for at, name in enumerate(names)],
    }
    if "arrays" in draft and rng.random() < 0.5:
        array, slots = next(iter(draft["arrays"].items()))
        slot, text = next(iter(slots.items()))
        limited = ", ".join([*split_list(text), f"Only ({rng.choice(names)})"])
        keys["arrays"] = draft["arrays"] | {array: slots | {slot: limited}}
    return keys
