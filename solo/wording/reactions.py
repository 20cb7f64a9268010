"""Counters, Clashes, readied actions, and the extras that answer an attack."""

PURPOSES = {
    "absorb": "to absorb it",
    "clash": "Force in the Clash",
    "counter": "to Counter",
    "reciprocate": "Resistance against the backlash",
    "spot trigger": "Perception",
}
GRADED = ("absorb", "reciprocate")
TELLINGS = {
    "absorbs": ("result", "{actor} stores up power: {what} aid, {amount} in all."),
    "clash total": ("roll", "{actor}'s Force in the Clash comes to {amount}."),
    "clashes": ("blow", "{actor} meets {target}'s attack head on."),
    "consumes": ("result", "{actor} feeds on it, for {amount} Recovery Points."),
    "countered": ("result", "{actor} counters it: {target} is untouched."),
    "dispels": ("result", "{actor} puts an end to {target}'s {what}."),
    "encouraged": ("result", "{actor} has +{amount} {what} for a round."),
    "nullified": ("result", "{actor} stops it at its source."),
    "reciprocates": ("blow", "{actor}'s {what} lashes back at {target}."),
    "reflects": ("blow", "{actor} turns {what} on {target}."),
    "spends aid": ("result", "{actor} draws on stored power: +{amount} {what}."),
    "spoiled": ("result", "{actor} loses the action."),
    "spots trigger": ("result", "{actor} notices {what} lying in wait."),
    "trigger fires": ("blow", "{actor}'s {what} goes off."),
    "unravels": ("result", "{actor}'s {what} goes with it."),
}
VARIANTS = {
    "clash": {
        "grows": (
            "blow",
            "Neither gives way. The Clash has grown by {amount} Force, and hangs between them.",
        ),
        "won": ("blow", "{actor} wins the Clash, and it bursts on {target}."),
        "tied": ("blow", "The Clash bursts on both {actor} and {target}."),
        "ignored": ("result", "{actor}'s attack drives straight through."),
    }
}
QUESTIONS = {
    "also aid": "Your power aids something else as well.",
    "clash effort": "{actor} is locked in a Clash. How much effort goes into it?",
    "counter": "{other} is about to act. Does {actor} counter, with an action from their next turn?",
    "counterstrike": "{actor} may strike back.",
    "foil": "{actor}'s power can answer {other}.",
    "linked": "Use a Linked power in the same action?",
    "persist": "Your attack is Persistent, and has the upper hand.",
    "readied": "{other} has met your trigger. Take the readied action?",
    "reflex": "{other} has met your power's trigger. React, with an action from your next turn?",
    "share": "You can divide the degrees of your Aid.",
    "spend aid": "Draw on the power that {actor} has absorbed?",
    "spoil": "Your readied attack has shaken {other}.",
    "triggered": "Your trigger has gone off. What does the power do?",
}
UNTOLD = ("clash",)
OPENINGS = {"counter", "reflex"}
DETAILS = {"also aid", "foil", "persist", "share", "spend aid", "spoil", "triggered"}
TOLD_BY_RESULT = ("also aid", "foil", "persist", "share", "spend aid")
