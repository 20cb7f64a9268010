"""The stances and the surge that are for tasks (L1004-1022, L1072)."""

from engine.combat.hooks import JUDGED, Rule
from engine.core.traits import INTIMIDATION
from engine.rules.scenes.attempts import TALK, Attempt, Knack


class PokerFace(Rule):
    id = "stance.poker-face"
    name = "Poker Face"
    summary = "+5 to the DCs that your Deception sets against Insight."


class Rushing(Knack):
    id = "stance.rushing"
    name = "Rushing"
    summary = "Each try at a task takes one Time rank less."
    ruling = "It does not speed a skill action with a time of its own. As a stance, it adds 5 to set DCs."

    def attempting(self, attempt: Attempt) -> None:
        if attempt.time is not None and not attempt.extended and not attempt.downtime:
            attempt.haste += 1
            attempt.credit(self)


class StandOut(Knack):
    id = "stance.stand-out"
    name = "Stand Out"
    summary = "Far lesser NPCs get the impression of you that you want."
    ruling = (
        "The impression, and what people do about it, is yours to say. The game gives a bonus degree on each "
        "way of talking to them. A crowd is Mundane."
    )
    status = JUDGED

    def attempting(self, attempt: Attempt) -> None:
        who, other = attempt.who, attempt.other
        highest = who.rank - 4 + who.character.skills[INTIMIDATION] // 5
        if attempt.trait in TALK and other is not None and other.rank <= highest:
            attempt.head_start += 1
            attempt.credit(self)


class Suspicious(Rule):
    id = "stance.suspicious"
    name = "Suspicious"
    summary = "Anyone who tries to fool you must beat your Insight."
    ruling = (
        "A rival whose Deception fails is caught out, and loses a degree. Each false lead from a task's "
        "opponent needs a Deception check, or you see through it."
    )


class Retry(Rule):
    id = "surge.retry"
    name = "Retry"
    summary = "For 10 points, try a failed one-shot action again."
    ruling = "It is offered in tasks, and for checking a lead. The new try still takes its action and time."
