"""What the heroes do between the villain's steps: following leads, their own troubles, and downtime."""

from adventures.downtime.ventures import Projects, Venture, venture_on
from adventures.generator.cards import Traitor, Trial
from adventures.generator.cast import THE_CHIEF, let_go
from adventures.generator.draft import Draft, Keys, ticks
from adventures.generator.steps import AT_WORK, GAINS, SEEN, capture, has_fought
from adventures.script.downtime import ALWAYS, DISRUPT, HUNT, RESEARCH
from engine.core.words import tidy
from engine.sheets.sheet import Complication
from oracles.world import FRIENDLY, Person

BETRAYAL = "betrayal"
UNSEEN = "unseen"
CALLER, FESTERS = 60, 60  # percent
# By deck: the clue that a failure mixes with false leads, what else a success finds, and the question.
LEADS = {
    "witnesses": ("mastermind", ["motive"], "Whose plan is it, and why?"),
    "workshops": ("flaw", [], "How can it be stopped?"),
    "trails": ("site", ["plan", "way in"], "Where will it be?"),
}


def _lead(draft: Draft, key: str, then: str, deck: str) -> Keys:
    """Returns the choice that goes there."""
    clue, more, question = LEADS[deck]
    trial = draft.deal(deck, Trial)
    win: Keys = {"reveals": more + ["traitor"] * (deck == "workshops" and BETRAYAL in draft.parts)}
    if clue == "mastermind":
        win["meets"] = "villain"
    stakes = "The truth comes mixed with false leads."
    scene = draft.trial(trial, stakes, win, {}, clues=clue, misled=ticks())
    draft.scenes[key] = scene | {"next": then}
    return {"text": f"{question} {trial.label}", "to": key}


def hub(draft: Draft, key: str, then: str) -> None:
    """Three leads in any order. The third costs time."""
    full = {"text": draft.line("dawdle")} | ticks()
    draft.clocks["legwork"] = {"name": "Legwork", "segments": len(LEADS), "hidden": True, "full": full}
    scene = draft.scenes[key] = {"title": draft.line("hub title"), "text": draft.line("hub")}
    spokes = [_lead(draft, f"{key} {deck}", key, deck) | {"once": True, "ticks": "legwork"} for deck in LEADS]
    draft.scenes[key] = scene | {
        "branches": {"legwork": then},
        "choices": [*spokes, {"text": "That is enough asking.", "to": then}],
    }


def clues(draft: Draft, key: str, then: str) -> None:
    """One lead, and then a choice of the other two."""
    before = draft.parts[: draft.parts.index(key)]
    answered = {"workshops": "kidnap" in before, "trails": "diversion" in before}  # or may have been
    first = draft.any_of([deck for deck in LEADS if not answered.get(deck)])
    fork = f"{key} fork"
    _lead(draft, key, fork, first)
    draft.scenes[fork] = {
        "text": draft.line("one more"),
        "choices": [_lead(draft, f"{key} {deck}", then, deck) for deck in LEADS if deck != first],
    }


# The heroes' own affairs


def troubles(draft: Draft) -> list[Complication]:
    """An enemy is cast as a foe instead."""
    gone = [key for key, person in draft.world.people.items() if person.standing != "at large"]
    return [
        each
        for hero in draft.stage.players
        for each in hero.sheet.complications
        if each.kind != "enemy" and tidy(each.person or "") not in gone
    ]


def _threads_about(draft: Draft, complication: Complication) -> list[str]:
    names = [tidy(name) for name in (complication.name, complication.person) if name]
    return [
        key
        for key, thread in draft.world.threads.items()
        if thread.open and any(name in tidy(thread.text) for name in names)
    ]


def trouble(draft: Draft, key: str, then: str) -> None:
    """One that has been left to fester comes first, and winning closes its thread."""
    own = troubles(draft)
    festering = [each for each in own if _threads_about(draft, each)]
    turn = int(draft.turn("troubles", [str(at) for at in range(len(own))]))
    complication = draft.any_of(festering) if festering and draft.chance(FESTERS) else own[turn]
    draft.slots["trouble"] = complication.name
    settled = _threads_about(draft, complication)[:1]
    draft.threads |= {each: draft.world.threads[each].text for each in settled}
    win: Keys = {"reveals": "weakness", "closes": settled}
    lose = ticks()
    deck = "dossiers" if complication.narrative or draft.chance(25) else "ailments"
    scene: Keys = {"because_of": complication.name, "next": then}
    if complication.person and complication.kind in ("relationship", "responsibility"):
        deck, draft.slots["dear one"] = "threats", complication.person
        draft.people["dear one"] = {"name": complication.person, "attitude": "friendly"}
        scene["meets"], win["attitudes"], lose["attitudes"] = "dear one", "dear one", {"dear one": -1}
    draft.scenes[key] = draft.trial(draft.deal(deck, Trial), GAINS, win, lose) | scene


def loose_ends(draft: Draft) -> list[str]:
    """Open questions. A thread about a person is taken up by casting them instead."""
    spared = list(map(let_go, draft.cast.rogues.records))
    return [
        key
        for key, thread in draft.world.threads.items()
        if thread.open and "?" in thread.text and not thread.person and key == tidy(key) and key not in spared
    ]


def loose_end(draft: Draft, key: str, then: str) -> None:
    thread = loose_ends(draft)[0]
    draft.threads[thread] = draft.slots["thread"] = draft.world.threads[thread].text
    win = {"reveals": "mastermind", "meets": "villain", "closes": thread}
    draft.scenes[key] = draft.trial(draft.deal("loose-ends", Trial), "It stays unsolved.", win, {}) | {
        "next": then
    }


def betrayal(draft: Draft, key: str, then: str) -> None:
    """The helper has been about since the first downtime."""
    traitor, name = draft.deal("traitors", Traitor), draft.cast.civilian()
    draft.slots["helper"] = name
    draft.people["helper"] = {"name": name, "about": traitor.about, "attitude": "friendly"}
    first = next(scene for scene in draft.scenes.values() if "downtime" in scene)
    first["text"] += f"\n{draft.fill(traitor.arrives)}"
    first["meets"] = "helper"
    draft.clue("traitor", traitor.clue, leads_to=key, inspiration="helper met")
    draft.scenes[key] = {
        "title": draft.line("betrayal title"),
        "also": {"traitor": draft.fill(traitor.unmasked), "not traitor": draft.fill(traitor.sting)},
        "branches": {"not traitor": f"{key} sprung"},
        "choices": [
            {"text": "Offer a second chance, and have false word sent of your plans.", "to": then}
            | {"sets": UNSEEN, "attitudes": "helper"},
            {"text": "Have it all out, and then call the police.", "to": then, "captures": "helper"}
            | {"reveals": ["weakness", "way in"], "attitudes": {"helper": -2}},
        ],
    }
    capture(draft, f"{key} sprung", then, setback="minor")
    draft.scenes[f"{key} sprung"]["attitudes"] = {"helper": -3}


# Downtime


def acquaintances(draft: Draft) -> list[Person]:
    """Those who are not foes, and could turn up."""
    return [
        person
        for key, person in draft.world.people.items()
        if person.met and not person.foe and person.standing in ("at large", "redeemed")
        if key not in draft.cast.taken and key != tidy(draft.scheme.kidnap.name)
    ]


def _callers(draft: Draft) -> Keys:
    """A friend brings a clue, or else someone who hates the heroes costs them time."""
    people = [each for each in acquaintances(draft) if each.attitude >= FRIENDLY or each.attitude == 0]
    if not people or not draft.chance(CALLER):
        return {}
    person = draft.any_of(people)
    if person.attitude >= FRIENDLY:
        return {"also": {ALWAYS: draft.line("friend", {"friend": person.name})}, "reveals": "weakness"}
    text = draft.line("detractor", {"detractor": person.name})
    return {"also": {ALWAYS: text}, "setback": "hindrance"} | ticks()


def lull(draft: Draft, key: str, then: str) -> None:
    first = not any("downtime" in scene for scene in draft.scenes.values())
    if first and (old := venture_on(draft.stage, RESEARCH, THE_CHIEF)):  # it was about somebody else
        fresh = Venture(kind=old.kind, title=old.title, subject=old.subject, traits=old.traits, dc=old.dc)
        draft.stage.this_campaign[Projects].ventures[old.key] = fresh
    study = {
        "text": draft.once("study"),
        "kind": RESEARCH,
        "about": THE_CHIEF,
        "skills": ["investigation", "insight", "persuasion"],
        "dc": 16,
        "goal": 3,
        "needs": "not weakness",
        "helped_by": "mark",
        "milestones": [
            {"successes": 1, "text": draft.once("study begun"), "surge": "reroll"},
            {"successes": 3, "reveals": "weakness"},
        ],
    }
    hamper = {
        "text": draft.once("hamper"),
        "kind": DISRUPT,
        "about": draft.cast.faction.title(),
        "needs": "mark or lieutenant met",
        "milestones": {"successes": 3, "text": draft.once("hampered")} | ticks(-1),
    }
    hunt = {
        "text": draft.fill("Run [lieutenant] to ground"),
        "kind": HUNT,
        "about": "lieutenant",
        "needs": f"{SEEN} and {AT_WORK}",
    }
    projects = [study, hamper, *[hunt] * has_fought(draft)]
    draft.scenes[key] = {
        "title": draft.line("lull title"),
        "text": draft.line("lull"),
        "downtime": {"time": draft.any_of(["2 days", "2 days", "4 days"]), "projects": projects},
        "next": then,
    } | (_callers(draft) if first else {})
