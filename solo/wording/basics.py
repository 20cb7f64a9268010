"""Attacks, the basic actions and surges."""

PURPOSES = {
    "accuracy": "the attack",
    "aid": "to Aid",
    "consciousness": "Tenacity to stay conscious",
    "death": "Tenacity to stay alive",
    "defend": "to Defend",
    "footing": "Prowess to shrug it off",
    "initiative": "initiative",
    "interpose": "to Interpose",
    "lethal": "Resistance again, against a lethal blow",
    "maneuver": "Prowess",
    "negate": "Defense",
    "resistance": "Resistance",
    "squeeze": "Resistance",
    "tenacity": "Tenacity",
}
# Kind of event: its style, and its sentence.
TELLINGS = {
    "aided": ("result", "{actor} has +{amount} {what} for their next action."),
    "down": ("blow", "{actor} is Down!"),
    "earns": ("points", "{actor} earns {amount} Hero Points for {what}."),
    "eases": ("result", "{actor} recovers to {what}."),
    "escapes": ("result", "{actor} is free of {target}'s {what}."),
    "fumbles": ("result", "The {what} fails."),
    "immune": ("result", "It has no effect on {actor}."),
    "lands": ("result", "{actor} cannot stay up, and comes down {amount} ft."),
    "lapses": ("result", "{actor} no longer keeps up {what}."),
    "lethal": ("blow", "{actor} means to kill."),
    "negates": ("result", "{actor} turns the hit into a miss."),
    "obeys": ("result", "{actor} must obey {target}."),
    "order": ("roll", "Initiative: {what}."),
    "refund": ("result", "The Bonus made no difference: {amount} points back."),
    "round": ("round", "Round {amount}"),
    "shortens": ("result", "{actor}: {what}."),
    "shrugs": ("result", "{actor} shrugs off the {what}."),
    "stalemate": ("blow", "Neither side can finish the other."),
    "turn": ("turn", "{actor}"),
    "up": ("blow", "{actor} is back in the fight."),
}
# These go by the event's `what`.
VARIANTS = {
    "guards": {
        "defense": ("result", "{target} is guarded, and takes {amount} to hit."),
        "resistance": ("result", "{target} is guarded, and will resist with at least {amount}."),
    },
    "interposes": {
        "full": ("result", "{actor} gets {target} clear."),
        "partial": ("result", "{actor} still gets in the way, and takes the hit for {target}."),
        "late": ("result", "{actor} cannot stop it."),
    },
    "out": {
        "dead": ("blow", "{actor} is dead."),
        "fled": ("blow", "{actor} flees."),
        "surrendered": ("blow", "{actor} surrenders."),
    },
    "result": {
        "heroes": ("outcome", "The heroes win, in round {amount}."),
        "villains": ("outcome", "The villains win, in round {amount}."),
        "draw": ("outcome", "The fight is a draw."),
    },
    "critical": {
        "force": ("blow", "A critical hit: +5 to the Resistance DC."),
        "accuracy": ("blow", "A critical hit: +5 to the attack."),
        "again": ("blow", "A critical: {actor} will attack again."),
    },
}
TOLD_BY_RESULT = ("critical", "combine", "lethal", "victim", "draw")
UNTOLD = ("initiative", "defend")
GRADED = ("resistance",)
QUESTIONS = {
    "maneuver": "Your Prowess earns another maneuver.",
    "step": "Use your extra move action.",
    "follow-up": "Press the attack.",
    "pounce": "A foe is Helpless. Attack now, in place of your next standard action?",
    "critical": "A critical hit! What does it do?",
    "wear": "Which tier 0 conditions do you inflict?",
    "trade": "Use your stance on this attack?",
    "brace": "You are attacked. Use your stance?",
    "combine": "The target already has that condition.",
    "victim": "Someone has stepped in. Whom do you attack?",
    "draw": "You got there with time to spare.",
    "takedown": "One down. Go on to the next?",
    "displace": "Your ally is clear.",
    "reaction": "That reaction costs your next action.",
    "forbid": "Your target is under your influence.",
    "maintain": "Keeping this up takes an action.",
    "lethal": "This attack could be lethal.",
}
DETAILS = {"wear", "trade", "brace", "combine", "victim", "draw", "displace", "takedown", "forbid"}
