"""Objects, walls, machines, bystanders and Create."""

PURPOSES = {
    "repair": "Expertise to repair it",
    "slip out": "to get to the other side",
    "wall projection": "Force to pass through the wall",
}
TELLINGS = {
    "breached again": ("harm", "{actor} takes another Breach."),
    "casualty": ("blow", "A bystander was hurt: {actor} is {what}."),
    "cover holds": ("result", "The attack does not get through {actor}."),
    "creation forms": ("result", "{what} takes solid shape."),
    "creation falls": ("result", "{actor}'s {what} comes down."),
    "creation misses": ("result", "{actor}'s {what} comes down on nobody."),
    "creation mended": ("result", "{actor} is whole again."),
    "creation wielded": ("result", "{actor} now has {what} in hand."),
    "machine fires": ("turn", "{actor} attacks {target}"),
    "machine stops": ("result", "{actor} switches off."),
    "no casualties": ("result", "No bystander was hurt."),
    "vanishes": ("result", "{actor} vanishes."),
    "works on": ("result", "{actor} works on {target}. Actions still needed: {amount}."),
}
VARIANTS = {"out": {"destroyed": ("blow", "Nothing is left of {actor}.")}}
QUESTIONS = {
    "object damage": "What should this attack do to {other}?",
    "slip out": "Something is taking shape in {actor}'s way. Try to get past it, with the next move action?",
    "wield": "The weapon is in your hand.",
}
TOLD_BY_RESULT = ("object damage",)
