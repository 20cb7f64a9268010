"""The skill actions and the tags by which tasks and traits speak of a situation."""

TALK = ("deception", "intimidation", "persuasion")
LOOKING = ("perception", "investigation")

# The skill actions that are taken outside fights, by skill.
_ACTIONS = {
    "deception": "convince, disguise, innuendo",
    "expertise": (
        "apply knowledge, be prepared, hack, impress others, perform task, recall fact, repair, sabotage"
    ),
    "insight": "consider, evaluate, intuit",
    "intimidation": "dominate, incite",
    "investigation": (
        "assess behavior, assess clues, falsify evidence, gather information, interview, refute information"
    ),
    "perception": "search, watch",
    "persuasion": "exchange, negotiate, request",
    "prowess": "feat of prowess",
    "stealth": "conceal",
    "treatment": "medicate",
}
ACTIONS = {name: skill for skill, names in _ACTIONS.items() for name in names.split(", ")}

TAGS_BY_GROUP = {
    group: names.split(", ")
    for group, names in {
        "what is done": (
            "social, physical, information, search, stealth, chase, rescue, medical, memory, travel"
        ),
        "who is met": "crowd, animal, plant, spirit, alien, mindless, official, criminal, admirer, prisoner",
        "what is handled": "machine, computer, vehicle, lock, trap, magic, substance, writing, code, money",
        "what is hard to know": (
            "dark, fog, noisy, distant, tiny, hidden, illusion, disguise, tracks, scent, sound, classified, "
            "foreign language"
        ),
        "what is in the way": (
            "high, gap, wall, narrow, heavy, fast, falling, guarded, watched, shielded, underground, indoors"
        ),
        "what it is like there": "water, airless, fire, cold, toxic, radiation, electric, storm, barren",
        "what is to hand": "equipped, bare, home",
    }.items()
}
TAGS = [tag for names in TAGS_BY_GROUP.values() for tag in names]
# The traits that a tag hinders, and by how much (L1451; the rest go as concealment does).
HINDRANCES = {
    "animal": (TALK, 10),
    "plant": (TALK, 10),
    "foreign language": (TALK, 5),
    "dark": (LOOKING, 5),
    "fog": (("perception",), 2),
    "noisy": (("perception", *TALK), 2),
    "distant": (("perception",), 2),
    "tiny": (LOOKING, 2),
}
