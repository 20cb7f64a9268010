"""What heroes' traits do outside fights."""

PURPOSES = {
    "second chance": "for a Second Chance",
    "trait hearsay": "Investigation, to have heard of them",
    "trait scan": "to scan for powers",
    "trait shut out": "Resistance, to shut the link out",
}
GRADED = ("trait hearsay",)
TELLINGS = {
    "task toll": ("points", "{actor} spends {amount} Hero Points to use {what}."),
    "trait boost": ("result", "{actor} knows just where to begin: +2 on the next check."),
    "trait cover": ("news", "Somebody has been digging into {actor}, and has found only the other name."),
    "trait design": ("news", "You have a design for {what}, ready to create. Ideas to spare: {amount}."),
    "trait device": ("news", "Your device hums into life, and {actor} is Weakened."),
    "trait exposed": ("harm", "For the rest of this adventure, the villains know what {actor} can do."),
    "trait eyes": ("result", "{actor} is looking out of somebody else's face."),
    "trait fascinates": ("result", "Nobody can look at anything but {actor}. Further rounds: {amount}."),
    "trait gadget": ("result", "{actor} brings out {what}."),
    "trait learns": ("news", "About {actor}: {what}"),
    "trait made": ("news", "Ready for use: {what}, times {amount}."),
    "trait powers": ("news", "You sense the powers of {actor}: {what}."),
    "trait remakes": ("result", "{actor} rearranges the problem. Its set DCs are {amount} lower."),
    "trait tongue": ("result", "The verbs are at the wrong end, but {actor} is getting the drift."),
    "trait unmoved": ("result", "It is wasted on {actor}."),
    "wealth": ("points", "Money talks, and {actor} gets {amount} Hero Points back."),
}
VARIANTS = {
    "trait code": {
        "holds": (
            "news",
            "Somebody has been recording {actor}'s messages, and has a fine collection of noise.",
        ),
        "broken": ("harm", "{actor}'s code has been broken, and somebody has been reading along."),
    },
    "trait kept": {
        "asleep": ("news", "{actor} was to have broken out tonight, and sleeps through it, in {target}."),
        "slowed": (
            "news",
            "In {target}, {actor} has begun to pick the lock, and should finish in a year or so.",
        ),
        "locked": ("news", "{actor} has had a go at the cells of {target}, and is still in one."),
    },
    "trait raid": {
        "unfound": ("news", "Somebody has been asking where you go at night. They have not found {target}."),
        "held": ("news", "There are fresh scratches round the lock of {target}. It held."),
        "empty-handed": ("news", "Somebody has been inside {target}, and found nothing but the furniture."),
        "ransacked": ("harm", "Somebody has been inside {target}, and has been through your files."),
        "quick": ("result", "The doors of {target} know you, and you are there before you are expected."),
    },
}
