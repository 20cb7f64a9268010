"""What the oracle proposes when nothing is written."""

import re

from pydantic import BaseModel

from adventures.asides.oracle import spring_twist
from adventures.asides.people import describe, spoken_for
from adventures.improvising import foes, secrets
from adventures.questions import Offer
from adventures.stage import Stage
from engine.core.words import tidy
from oracles import people
from oracles.chance import any_of, by_weight
from oracles.tables import capitalised
from oracles.twists import CROWD
from oracles.world import FRIENDLY, SHOWDOWN, Person

LONGEST_TITLE = 50
AS_EXPECTED, ALTERED, INTERRUPTED = "as expected", "altered", "interrupted"
# By kind of task: the scene's title, what has come up, and the goal.
LEGWORK = {
    "investigate": (
        "A Look Round",
        "The trail leads to [place]. [detail]",
        "Search the place before somebody tidies it.",
    ),
    "interrogate": ("A Witness", "There was a witness, of a sort: [witness].", "Get the whole story."),
    "tail": (
        "The Parcel",
        "At [place], one of [gang name] collects a parcel and looks both ways.",
        "Follow the parcel.",
    ),
    "infiltrate": (
        "No Admittance",
        "Somebody is paying the rent on a back room near [place]. [detail]",
        "Get inside, and see for yourself.",
    ),
    "research": ("Paperwork", "The name of [company name] keeps coming up.", "Find out who really owns it."),
    "chase": ("A Runner", "At [place], somebody sees you, drops a ledger and runs.", "Catch the runner."),
    "hack": (
        "The Files",
        "It is all on a computer at [company name].",
        "Get the files before the night backup.",
    ),
}
WAYS_TO_FOIL = {
    "persuade": "Talk them out of it.",
    "infiltrate": "Slip in and spoil it from the inside.",
    "chase": "Let them run, and catch the one who matters.",
}


class Situation(BaseModel):
    """A scene that has been set, and awaits the heroes."""

    goals: dict[str, str] = {}  # by kind of task, or under no kind
    difficulty: int = 0  # steps from the campaign's
    battle: str = ""  # on the shelf
    thread: str = ""  # its key, as is the person's
    person: str = ""
    showdown: bool = False
    urgent: bool = False  # walking away raises the tension
    trapped: bool = False  # there is no walking away
    own: bool = False  # the player's idea


def _set(stage: Stage, title: str, text: str) -> None:
    stage.tell("scene", what=title, text="")
    stage.say(stage.world.fill(text, stage.oracle))


def follow(stage: Stage, key: str, climax: bool) -> Situation:
    world, dice = stage.world, stage.oracle
    if world.threads[key].headway >= SHOWDOWN:
        secret = secrets.secret_of(stage, key)
        battle = foes.sized(stage, secrets.gang_of(stage, secret), True)
        stage.tell("scene", what="The Bottom of It", text="")
        plot = "It ends in [lair]. [detail]\n[villain name] is here, and all but ready [scheme].\n[taunt]"
        stage.say(
            world.fill(
                plot, dice, {"villain name": secret.villain, "lair": secret.lair, "scheme": secret.scheme}
            )
        )
        goals = {"disarm": "Wreck the scheme under their noses."}
        shelved = stage.shelf.put(battle.model_copy(update={"climax": climax}))
        return Situation(goals=goals, difficulty=1, battle=shelved, thread=key, showdown=True, urgent=True)
    if dice.roll(12) <= world.tension:
        _set(
            stage,
            "A Reception Committee",
            "Your questions lead to [place], where somebody has heard them. [taunt]",
        )
        return Situation(
            goals={"escape": "Give them the slip, and see whom they report to."},
            battle=stage.shelf.put(foes.picked(stage, False, secrets.masterminds(stage))),
            thread=key,
        )
    kind = world.draw("legwork", dice)
    title, text, goal = LEGWORK[kind]
    _set(stage, title, text)
    return Situation(goals={kind: goal}, thread=key)


def patrol(stage: Stage, climax: bool) -> Situation:
    world, dice = stage.world, stage.oracle
    quiet = 0 if climax else 1
    strangers = quiet * (len(world.known()) < CROWD)
    kind = by_weight(dice, {"crime": 4.0, "disaster": 3 * quiet, "stranger": 2 * strangers, "home": quiet})
    if kind == "crime":
        _set(stage, "A Crime in Progress", "[crime] [detail]")
        way = any_of(dice, list(WAYS_TO_FOIL))
        battle = stage.shelf.put(foes.picked(stage, climax, secrets.masterminds(stage)))
        return Situation(goals={way: WAYS_TO_FOIL[way]}, battle=battle, urgent=True)
    if kind == "disaster":
        _set(stage, "An Emergency", "[disaster]")
        goals = {"rescue": "Get everyone clear.", "endure": "Hold things together until help comes."}
        return Situation(goals=goals, urgent=True)
    if kind == "home":
        _set(stage, "Off Duty", "The city is quiet, which leaves no excuse. [personal trouble]")
        return Situation(goals={"improvise": "Sort it out, without the mask."})
    _set(stage, "A New Face", "You are at [place] when a stranger [entrance].")
    person = people.invent(world, dice, spoken_for=spoken_for(stage))
    describe(stage, person)
    return _with(stage, person)


def _with(stage: Stage, person: Person, difficulty: int = 0) -> Situation:
    open_about_it = person.motive.startswith("to ") and tidy(person.name) not in spoken_for(stage)
    wish = person.motive.rstrip(".") if open_about_it else "with what they want"
    goals = {"improvise": f"Help {person.name} {wish}."}
    if person.foe:
        goals = {"interrogate": f"Find out what {person.name} knows."}
    if person.attitude < FRIENDLY:
        goals["persuade"] = f"Win {person.name} over."
    return Situation(goals=goals, difficulty=difficulty, person=tidy(person.name))


def visit(stage: Stage, person: Person) -> Situation:
    stage.tell("scene", what=heading(f"A Call on {person.name}"), text="")
    if not (person.motive or person.foe or tidy(person.name) in spoken_for(stage)):
        person.motive = stage.world.draw("want", stage.oracle)
    caught = person.standing == "captured"
    found = "is brought up from the cells" if caught else stage.world.draw("visit", stage.oracle)
    stage.say(f"{person.name} {found}.")
    describe(stage, person)
    chain = people.introducers(stage.world, person, spoken_for(stage))
    if chain:
        stage.tell("introduction", actor=person.name, chain=[each.name for each in chain])
    return _with(stage, person, person.foe - bool(chain))


def captivity(stage: Stage) -> Situation:
    _set(stage, "Afterwards", any_of(stage.oracle, ["[capture]", "You come round. [deathtrap]"]))
    return Situation(goals={"escape": "Get out of this."}, trapped=True)


def expected(stage: Stage, words: str, climax: bool) -> Situation:
    """A d20 of the tension or less interrupts it, and one of twice that alters it."""
    face, tension = stage.oracle.roll(20), stage.world.tension
    rolled = INTERRUPTED if face <= tension else ALTERED if face <= 2 * tension else AS_EXPECTED
    turns = dict.fromkeys([rolled, AS_EXPECTED, ALTERED, INTERRUPTED])
    turn = stage.rule(
        "How does the scene open?", [Offer(each.capitalize(), each, key=each) for each in turns]
    )
    if turn == INTERRUPTED:
        stage.say("That will have to wait.")
        return patrol(stage, climax)
    title = heading(words)
    stage.tell("scene", what=title, text="")
    stage.say(
        f"{_sentence(words) * title.endswith('...')} {stage.world.draw('detail', stage.oracle)}".strip()
    )
    if turn == ALTERED:
        spring_twist(stage)
    return Situation(goals={"": _sentence(_deed(words))}, own=True)


def _deed(words: str) -> str:
    """'I search the docks' is 'search the docks'."""
    return re.sub(r"(?i)^(?:i|we) (?!am |are |was |were |have )(?:(?:want|try) to |will )?(?=\w)", "", words)


def _sentence(words: str) -> str:
    return capitalised(words) + "." * words[-1].isalnum()


def heading(words: str) -> str:
    """A title for a scene, from words that the player may have typed."""
    title = capitalised(_deed(words)).rstrip(".")
    return title if len(title) <= LONGEST_TITLE else title[:LONGEST_TITLE].rsplit(" ", 1)[0] + "..."
