"""Objectives other than a knockout."""

PURPOSES = {"untie": "to free the captive"}
TELLINGS = {
    "cowers": ("story", "{actor} dares not run, with {target} so close."),
    "lets fall": ("blow", "{target} falls from {actor}'s grasp."),
    "objective": ("story", "{what}"),
    "objective lapses": ("blow", "Only a knockout can win it for the {what} now."),
    "runs for it": ("story", "{actor} runs {amount} ft towards {what}."),
    "unties": ("blow", "{target} is free."),
}
VARIANTS = {
    "out": {"escaped": ("blow", "{actor} gets away."), "stolen": ("blow", "There goes {actor}.")},
    "objective settled": {
        "away": ("blow", "{actor} has made good the escape."),
        "charge lost": ("blow", "The guards have failed to keep {actor} safe."),
        "enough away": ("blow", "Enough of them have got away."),
        "guard": ("blow", "Round {amount} is over, and the guard has held."),
        "hold out": ("blow", "Round {amount} is over, and they have held out."),
        "overrun": ("blow", "{actor} has taken the place, with no guard left in it."),
        "past saving": ("blow", "The rescue has failed: {actor} is past saving."),
        "rescued": ("blow", "The rescue is complete."),
        "spoilt": ("blow", "There is no stealing {actor} now."),
        "stolen": ("blow", "The thieves are clear, with {actor}."),
        "stopped": ("blow", "{actor} will not be getting away."),
        "too few": ("blow", "Too few are left to make the escape."),
        "too late": ("blow", "Round {amount} is over, and time has run out."),
    },
}
