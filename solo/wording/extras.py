"""Areas that stay, repetitions, and the other extras that act by themselves."""

PURPOSES = {
    "aura": "to attach the aura",
    "pressing on": "again, for one more degree",
    "progression": "Resistance again",
    "shedding": "Resistance against the aura",
}
TELLINGS = {
    "aggravates": ("blow", "{actor} pays {amount} points to set off {target}'s complication: {what}."),
    "breaks off": ("points", "{actor} pays {amount} points to stop {what} from getting worse."),
    "bursts": ("blow", "{actor}'s {what} bursts round {target}."),
    "enters": ("result", "{actor} is caught in {target}'s {what}."),
    "exposed": ("result", "{actor} is exposed to {what} by {target}."),
    "glances": ("result", "It still glances off {actor}, who resists at +{amount}."),
    "homes": ("result", "{actor}'s {what} comes round again at {target}."),
    "loses lock": ("result", "{actor}'s {what} loses track of {target}."),
    "manifests": ("result", "{actor}'s {what} appears beside them."),
    "no aura": ("result", "{what} does not take hold on {actor}."),
    "progresses": ("result", "{actor}'s {what} is still at work on {target}."),
    "repeats": ("result", "{actor}'s {what} repeats on {target}."),
    "reverses": ("result", "{actor} takes back {what}."),
    "shifts zone": ("result", "{actor} shifts {what} to {target}."),
    "stays in": ("result", "{actor} is still in {target}'s {what}."),
    "touches": ("result", "{target}'s {what} passes to {actor} by touch."),
}
VARIANTS = {"out": {"gone": ("result", "{actor} is gone too.")}}
QUESTIONS = {
    "aggravate": "Your power has found a weak spot.",
    "immediate": "{other}'s attack is about to be checked again, and could get worse.",
    "touch": "An ally's power can be had for a touch.",
}
TOLD_BY_RESULT = ("aggravate", "immediate", "touch")
