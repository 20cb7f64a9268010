"""Edges, Manipulate, talk, surprise and Treatment."""

PURPOSES = {
    "aid recovery": "Treatment to Aid Recovery",
    "ambush": "to catch them unawares",
    "alertness": "to see it coming",
    "distract": "Deception to Distract",
    "disturb": "Intimidation to Disturb",
    "manipulate": "to Manipulate",
    "nerve": "to keep their nerve",
    "outclass": "to Outclass",
    "parley": "Persuasion to Parley",
    "revive": "Treatment to Revive",
    "speed recovery": "Treatment to Speed Recovery",
    "stabilize": "Treatment to Stabilize",
    "tend": "Treatment to mend the damage",
    "terrorize": "Intimidation to Terrorize",
}
TELLINGS = {
    "ambushes": ("points", "{actor} has {amount} points to spend on surges in the first round."),
    "anticipates": ("result", "{actor} reads {target}, who means to {what}."),
    "blunders": ("result", "{actor} falls for the trick, and overreaches."),
    "distracted": ("result", "{actor} is distracted, at -{amount} against everyone {what}."),
    "edge": ("result", "{actor} has the edge in {what}."),
    "hesitates": ("result", "{actor} hesitates, and will act last."),
    "lessens": ("result", "{actor} gives up an edge to wear down {target}'s."),
    "manipulated": ("result", "{actor} is {what}."),
    "outmaneuvers": ("result", "{actor} cuts off {target}'s maneuver."),
    "seizes": ("result", "{actor} has automatic initiative."),
    "steadied": ("result", "{actor} has +{amount} on their next Tenacity check."),
    "surprised": ("result", "{actor} is caught off guard: {what} for the first round."),
    "tended": ("result", "{actor}'s {what}."),
    "terrorized": ("blow", "{actor} is terrorized, and counts as {what} against {target}'s side."),
    "undaunted": ("result", "{actor} throws off the terror."),
    "undistracted": ("result", "{actor} is no longer distracted."),
}
VARIANTS = {
    "parley": {
        "called": ("result", "{actor} has their attention: they must hold their fire, or pay for it."),
        "broken": ("blow", "{actor} breaks the parley, and everyone has a +{amount} critical bonus on them."),
        "dropped": ("result", "The parley is off."),
        "renewed": ("blow", "The talks fail, and {actor}'s side attacks again."),
        "truce": ("blow", "The fighting stops, and both sides talk."),
    },
    "revival": {
        "back": ("blow", "{actor} is alive again."),
        "nearer": ("result", "{actor} responds: the DC is now {amount}."),
        "further": ("result", "{actor} is slipping away: the DC is now {amount}."),
        "lost": ("blow", "{actor} is beyond saving, short of a better medic."),
    },
}
QUESTIONS = {
    "answer": "The other side has called for a parley.",
    "blunt": "That wound could kill. Spend a point of your Treatment edge?",
    "cut off": "{other} is maneuvering. Spend a point of your Prowess edge?",
    "expert": "Spend points of your Expertise edge on this roll?",
    "favored foe": "A favored foe is here. Which bonus do you take this round?",
    "intent": "{actor} is being read. What do they mean to do next turn?",
    "keep to it": "Your plan is known.",
    "last word": "Neither side can win. Try talking?",
    "opening word": "You have a moment before they strike.",
    "outclass": "Which skill?",
    "peace": "The parley has held. Is it peace?",
    "redirect": "{other} has missed. Turn the attack on someone else?",
    "reconsider": "The other side offered a parley earlier.",
    "retort": "{other} has missed. Make something of it?",
    "seize": "Seize the initiative?",
    "set-up": "Who gets the benefit?",
    "skill": "How?",
    "talk": "There is still time for words.",
    "terror": "You have been terrorized.",
}
OPENINGS = {"cut off", "expert", "reconsider", "seize"}
DETAILS = {"favored foe"}
