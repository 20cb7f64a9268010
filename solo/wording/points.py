"""Stunts, support, Fortunes and GM Fiat."""

PURPOSES = {"luck": "Luck"}
GRADED = ("luck",)
TELLINGS = {
    "amended": ("result", "{actor}'s roll becomes {amount}."),
    "deprived": ("result", "{actor} must do without {what}."),
    "fortune": ("points", "{actor} tries {what}."),
    "inspires": ("result", "{actor}'s allies have +{amount} on a die of 10 or less, for a round."),
    "jinxes": ("result", "{actor}'s luck keeps it from happening, and no points change hands."),
    "lucky": ("points", "{actor} gains {amount} points of luck."),
    "pooled": ("points", "{amount} Hero Points go into a pool that any player may use."),
    "rewrites": ("blow", "{actor} has changed the past: {target}'s attack never happened."),
    "sponsors": ("points", "{actor} puts in {amount} points for {target}."),
    "spreads": ("result", "{actor}'s surge covers {target} too."),
    "stunts": ("result", "{actor} can now use {what} against {target}."),
    "supports": ("blow", "{actor} comes to help {target}, fighting at {what} rank."),
    "takes back": ("result", "{actor} goes back to the first roll, and keeps the points."),
    "ultimate": ("result", "{actor} takes a 20, for a total of {amount}."),
}
VARIANTS = {
    "critical": {
        "stunt": ("blow", "A critical: {actor} gets a free Stunt."),
        "browse": ("blow", "A critical: {actor} gets a free Stunt."),
    },
    "fiat": {
        "action": ("points", "GM Fiat: that is an extra action for {actor}."),
        "escape": ("points", "GM Fiat: {actor} is beaten, but finds a way out."),
        "mitigate": ("points", "GM Fiat: {actor} will not fall so soon."),
    },
}
QUESTIONS = {
    "earlier": "Take the action that came before the attack.",
    "fiat": "{actor} has an extra action.",
    "fortune": "Only one of your Fortunes can answer this.",
    "free stunt": "Which Stunt comes free?",
    "last chance": "That condition is indefinite, and this is your only chance to Recover from it.",
    "negate luck": "You are paid for this, but your luck could stop it.",
    "recover": "Recover from that now, without waiting for your turn?",
    "recover more": "Your luck shortens another condition.",
    "reveal": "What have you been able to do all along?",
    "sponsor": "An ally needs your points.",
    "stunt": "Which Stunt? It lasts for the scene.",
}
DETAILS = {"fortune", "recover more"}
OPENINGS = {"recover"}
TOLD_BY_RESULT = ("fortune", "negate luck", "recover more", "sponsor")
