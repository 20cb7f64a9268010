"""The awards for a challenge, which the director pays unless a house rule says not to (L1134-1140)."""

from engine.combat.hooks import Rule


class ChallengeComplications(Rule):
    id = "hp-award.challenge-complications"
    name = "Challenge Complications"
    summary = "A hero whose complication is the reason for a challenge gets 40 Hero Points as it starts."
    ruling = "A scene's 'because_of' says so, by the complication's name, its person or its kind."


class ChallengeRewards(Rule):
    id = "hp-award.challenge-rewards"
    name = "Challenge Rewards"
    summary = "40 Hero Points for a task or an even fight, scaled by Power Value."
    ruling = (
        "It is paid win or lose, to the nearest 5, and not for a climax. A task that is never tried pays "
        "nothing. A fight that is not won pays at most 120, or 40 if it is given up in its first round."
    )


class SoftLimit(Rule):
    id = "house.soft-limit"
    name = "Soft Limit"
    summary = "Spending more than a tenth of the foes' Power Value in Hero Points reduces a challenge reward."
    ruling = "Each point over takes one off that player's reward. A task's limit is 60, as for one even foe."
