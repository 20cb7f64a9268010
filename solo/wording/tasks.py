"""Tasks, and leads."""

from collections.abc import Iterator
from typing import Any

from adventures.tasks.spans import spoken

GROUPS = {
    "independent": "Each hero keeps their own total, and one finishing is enough.",
    "combined": "Everyone's degrees go into one total.",
    "assisted": "Everyone's degrees add to one deciding roll, at the end of each round.",
    "individual": "Each hero must get through on their own total.",
    "inverse aid": "The best of you rolls for all, at -2 for each who cannot keep up.",
}


def _degrees(count: int) -> str:
    return f"{count} degree{'' if count == 1 else 's'}"


def _round(event: dict[str, Any]) -> Iterator[tuple[str, str]]:
    if "round" not in event:  # an older save's
        yield "turn", f"{event['what']} Degrees of success still needed: {event['amount']}."
    elif event.get("certain"):
        yield "turn", f"{event['what']} It cannot fail: the roll says how long it takes."
    else:
        limit = f" of {event['rounds']}" if "rounds" in event else ""
        needed = ", ".join(event["each"]) if "each" in event else event["amount"]
        goal = f"{event['what']} " * (event["round"] == 1)
        yield "turn", f"{goal}Round {event['round']}{limit}. Degrees of success still needed: {needed}."
    if "rival" in event:
        yield "harm", f"{event['rival']} needs {_degrees(event['rival_needs'])} to finish first."
    if "peril" in event:
        yield "harm", f"Peril, every round until it is done: {event['peril']}."
    if "seconds" in event:
        yield "harm", f"Time left: {spoken(event['seconds'])}."
    if "stakes" in event:
        yield "result", f"If you fail: {event['stakes']}"
    if "group" in event:
        yield "result", GROUPS[event["group"]]


def _head_start(event: dict[str, Any]) -> Iterator[tuple[str, str]]:
    amount = _degrees(abs(event["amount"]))
    yield (
        "result",
        f"That is worth {amount} in itself." if event["amount"] > 0 else f"That sets you back {amount}.",
    )


def _through(event: dict[str, Any]) -> Iterator[tuple[str, str]]:
    yield "result", f"Through: {', '.join(event['names']) or 'nobody'}."


def _leads(event: dict[str, Any]) -> Iterator[tuple[str, str]]:
    yield "news", f"You are left with {len(event['leads'])} leads, and only one is true."
    yield from (("result", f"- {lead}") for lead in event["leads"])


def _learnt(known: str, vague: str) -> Any:
    return lambda event: [("news", (known if event["what"] else vague).format(**event))]


TELLERS = {
    "task": _round,
    "task head start": _head_start,
    "task through": _through,
    "task reads": _learnt("You see into {actor}: {what}", "You see what is driving {actor}."),
    "task terms": _learnt("What {actor} wants: {what}", "You learn what {actor} would settle for."),
    "leads": _leads,
}
PURPOSES = {
    "task": "for the task",
    "task aid": "to Aid",
    "task edge": "for an edge",
    "task help": "to help",
    "task hint": "Insight to catch on",
    "task keep up": "to keep up",
    "task lie": "Deception to pass off a lie",
    "task rival": "to get ahead",
    "task together": "for the whole team",
    "refute": "Investigation",
}
GRADED = ("task", "task aid", "task edge", "task help", "task rival")
UNTOLD = ("refute",)
TELLINGS = {
    "task best": ("news", "Your best chance: {what}"),
    "task blank": ("news", "It means nothing to {actor}."),
    "task breaks": ("blow", "{actor} breaks."),
    "task credit": ("result", "{actor} remembers last time. Degrees to start with: {amount}."),
    "task dead end": ("news", "You can see that this would be wasted: {what}"),
    "task dominated": ("result", "Nobody here will heed {actor} now."),
    "task forewarned": ("news", "You can see where {actor} would draw the line."),
    "task guard": ("result", "An opponent's {what} must now beat {amount}."),
    "task hack": ("result", "Hack: {what}."),
    "task mirror": ("result", "The prying tells {actor} just as much. Degrees gained: {amount}."),
    "task mood": ("news", "You have the measure of {actor}, who is {what}."),
    "task obliged": ("result", "{actor} feels that you are owed something."),
    "task owed": ("news", "That will count with {actor} next time. Bonus degrees: {amount}."),
    "task reels": ("result", "{actor} is in no state to act."),
    "task retry": ("points", "{actor} spends {amount} Hero Points to Retry."),
    "task sabotage": ("result", "The thing is {what}, though it does not look it."),
    "task set back": ("result", "{actor} is wrong-footed, and loses a degree."),
    "task silenced": ("result", "{actor} can get nowhere."),
    "task sound": ("news", "Nothing else that you have in mind is a dead end."),
    "task tact": ("result", "You stop just short of offending {actor}."),
    "task together": ("result", "The team's work adds {bonus}. Degrees gained: {amount}."),
    "task toil": ("result", "{actor} works on. Actions still needed: {amount}."),
    "task took": ("result", "It takes {what}."),
    "task tools": ("result", "{actor} has just the tools for the job."),
    "lead checked": ("roll", "{actor} rolls Investigation: {die} on the die, for {amount}."),
    "lead cold": ("harm", "You run it down, at length, and there is nothing at the end of it."),
    "lead false": ("news", "False lead: {what}"),
    "lead stands": ("result", "With a check of {amount}, you find nothing against it."),
    "lead true": ("result", "You run it down, and it holds."),
}
VARIANTS = {
    "task over": {
        "win": ("outcome", "You have done it."),
        "lose": ("outcome", "The chance has gone."),
        "time": ("outcome", "Time has run out."),
        "rival": ("outcome", "{actor} has had the better of it."),
        "beaten": ("outcome", "You can take no more."),
        "given up": ("outcome", "You leave it undone."),
    },
    "task rating": {
        "sufficient": ("result", "That is all that it takes."),
        "insufficient": ("harm", "That cannot work here, and the action is wasted."),
    },
}
