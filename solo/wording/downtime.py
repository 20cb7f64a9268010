"""Downtime and advancement."""

from collections.abc import Iterator
from typing import Any


def _successes(count: int) -> str:
    return f"{count} success{'es' * (count != 1)}"


def _progress(event: dict[str, Any]) -> Iterator[tuple[str, str]]:
    quick = f", and {event['quick']} for Quickness" if event["quick"] else ""
    total = f", making {event['total']}" if event["total"] > event["amount"] else ""
    yield (
        "points",
        f"{_successes(event['amount'])}{quick}{total}. The project banks {event['points']} points.",
    )


def _projects(event: dict[str, Any]) -> Iterator[tuple[str, str]]:
    for line in event["lines"] or ["No project has anything left to give."]:
        yield "result" if line.startswith(" ") else "points", line.strip()


PURPOSES = {"project": "for the project", "project aid": "to help"}
GRADED = ("project", "project aid")
TELLERS = {
    "head start": lambda event: [
        ("news", f"{event['what']}: a head start of {_successes(event['amount'])}.")
    ],
    "progress": _progress,
    "projects": _projects,
    "skill points": lambda event: [
        ("points", f"{event['actor']} gains {event['amount']} Skill Point{'s' * (event['amount'] > 1)}.")
    ],
}
TELLINGS = {
    "advances": ("points", "{actor} advances: {what}+{amount} PP and +{amount} VP."),
    "aids project": ("result", "{actor} will have +{amount} on it."),
    "bears": ("news", "This scene bears on a project: {what}."),
    "bonus action": ("points", "{actor} spends {amount} Hero Points on a downtime action."),
    "converted": ("story", "{actor} has stopped saying sorry, and started asking what needs doing."),
    "cornered": ("news", "{actor} has nowhere left to go. The fight comes next."),
    "disrupted": ("news", "Your work against {what} shows: they are not what they were."),
    "downtime": ("turn", "{what}"),
    "earmarks": ("points", "{actor} banks {amount} Hero Points."),  # in the journals of older saves
    "farewell": (
        "story",
        "They bury {actor} on a bright, cold morning. More people come than there are chairs.",
    ),
    "grows": ("points", "{actor} now has {what}."),
    "home ground": ("news", "You know {what}, and have cover ready."),
    "keeps": ("points", "{actor} keeps what was revealed: {what}."),
    "milestone": ("story", "Milestone: {what}"),
    "no progress": ("result", "No progress, but the next try has +{amount}."),
    "nothing new": ("result", "No single fact about {what} stands out, but you know where to look."),
    "overcome": ("story", "It comes up again, and nothing happens. {actor} is done with '{what}' for good."),
    "power level": ("outcome", "{actor} is now PL {amount}."),
    "project done": ("news", "Done: {what}."),
    "recruited": ("news", "{actor} joins you."),
    "relapse": ("points", "You know {actor} better than this: {amount} points to share, for this scene."),
    "scarred": ("news", "{actor} is no longer {what}, though it may come back as a complication."),
    "shrugs off": ("news", "{actor} feels '{what}' coming, and lets it go by."),
    "still hurt": ("news", "{actor} has not got over your last meeting."),
    "unlocks": ("points", "Its points can now buy {what}."),
}
