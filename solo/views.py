"""What the player may look up about their campaign. Nothing here tells what they have not found out."""

from collections.abc import Iterator
from itertools import takewhile

from adventures import atlas
from adventures.director import Director
from adventures.downtime.report import project_lines
from adventures.growth.experience import Experience
from adventures.improvising import secrets
from adventures.party import Hero
from adventures.stage import Stage
from adventures.tasks.leads import known_leads
from engine.combat.hooks import RuleError
from engine.core.dice import stream
from engine.core.words import tidy
from oracles import questions
from oracles.people import known_ties, wants
from oracles.world import ATTITUDES, FRIENDLY, SHOWDOWN, Person
from solo.game import Game
from solo.narration import Line, listed, plural, sentence
from solo.saves import Ruling

MOST_PEOPLE = 12  # described; the rest are only named
MOST_DETOURS = 60  # on the map
LATELY_CLOSED = 3
STANDINGS = {"captured": "in custody", "redeemed": "changed sides", "dead": "dead"}


def section(title: str, lines: list[Line], empty: str) -> list[Line]:
    return [Line("notice", title), *lines] if lines else [Line("choice", empty)]


def _in_hand(stage: Stage) -> bool:
    return not stage.campaign.coming


def clues(stage: Stage) -> list[Line]:
    lines = []
    for key in stage.progress.clues if _in_hand(stage) else []:
        clue = stage.adventure.clues[key]
        followed = clue.leads_to in stage.progress.visited
        lines.append(Line("choice", stage.worded(clue.text), "followed up" * followed))
    for about, leads in known_leads(stage) if _in_hand(stage) else []:
        lines += [Line("choice", f"{about} Only one is true:"), *(Line("result", lead) for lead in leads)]
    return section("Clues and leads", lines, "You have no clues yet.")


def running_clocks(stage: Stage) -> Iterator[tuple[str, int, int]]:
    """One that has never moved has not been mentioned."""
    for key, filled in stage.progress.clocks.items() if _in_hand(stage) else []:
        clock = stage.adventure.clocks[key]
        if not clock.hidden:
            yield stage.worded(clock.name), filled, clock.segments


def clocks(stage: Stage) -> list[Line]:
    lines = [
        Line("choice", f"[{'#' * filled:.<{segments}}] {name}: {filled} of {segments}")
        for name, filled, segments in running_clocks(stage)
    ]
    return section("Clocks", lines, "No clock is running that you know of.")


def threads(stage: Stage) -> list[Line]:
    closed = [each for each in stage.world.threads.values() if not each.open][-LATELY_CLOSED:]
    lines = []
    for key, each in stage.world.threads.items():
        if each.open:
            lines.append(
                Line("choice", each.text, f"headway {each.headway} of {SHOWDOWN}" * bool(each.headway))
            )
            lines += [Line("result", fact) for fact in secrets.known(stage, key)]
    lines += [Line("aside", f"Closed: {each.text}") for each in closed]
    return section("Threads", lines, "There are no loose threads yet.")


def projects(stage: Stage) -> list[Line]:
    lines = [
        Line("roll" if text.startswith(" ") else "choice", text.strip()) for text in project_lines(stage)
    ]
    return section("Projects", lines, "You have no projects yet. They begin in downtime.")


def _guarded(stage: Stage) -> set[str]:
    """The script's people keep their motives and ties to themselves, until beaten or befriended."""
    written = (stage.world.people.get(tidy(each.name)) for each in stage.adventure.people.values())
    return {
        tidy(person.name)
        for person in written
        if person and not (person.losses or (person.attitude >= FRIENDLY and not person.foe))
    }


def _person(stage: Stage, person: Person, in_full: bool) -> Iterator[Line]:
    """That someone is a foe is never said, since it may be the secret of the adventure."""
    guarded = _guarded(stage)
    state = [ATTITUDES[person.attitude], STANDINGS.get(person.standing, "")]
    yield Line("choice", f"{person.name} ({', '.join(filter(None, state))})", person.about * in_full)
    facts = known_ties(stage.world, person, guarded)
    if in_full:
        facts += [] if tidy(person.name) in guarded else [wants(person)]
        if fought := person.wins + person.losses:
            facts.append(f"In {plural(fought, 'fight')}, you have won {person.losses}.")
        facts += [f"Remembers: {memory}" for memory in person.memories]
    else:  # each tie is told once
        facts = [fact for fact in facts if fact.startswith(f"{person.name} is ")]
    yield from (Line("roll", fact) for fact in facts if fact)


def people(stage: Stage, name: str = "") -> list[Line]:
    """Raises RuleError for a name that the heroes do not know."""
    known = stage.world.known()
    if name and known:
        found = [person for person in known if tidy(name) in tidy(person.name)]
        if not found:
            raise RuleError(f"you know nobody called '{name}'", name, [person.name for person in known])
        return [line for person in found for line in _person(stage, person, True)]
    lines = [line for person in known[-MOST_PEOPLE:] for line in _person(stage, person, False)]
    if earlier := known[:-MOST_PEOPLE]:
        lines.append(Line("choice", f"From before: {listed([person.name for person in earlier])}."))
    lines += [Line("aside", "Add a name for more about someone.")] * bool(lines)
    return section("People", lines, "You have met nobody of note yet.")


def everyone(stage: Stage) -> list[Line]:
    """Each in full, the latest met first."""
    lines = [line for person in reversed(stage.world.known()) for line in _person(stage, person, True)]
    return section("People", lines, "You have met nobody of note yet.")


def _state(stage: Stage, hero: Hero) -> str:
    held = (each.kind.name for who in hero.bodies if who.out != "dead" for each in who.health.conditions)
    points = f"Hero Points {hero.who.seat.purse.points}" * hero.played
    unspent = stage.this_campaign[Experience].lines.get(hero.sheet.name, 0)
    lines = f"{plural(unspent, 'line')} of experience" * bool(unspent and hero.played)
    state = ", ".join(filter(None, [points, lines, *dict.fromkeys(held)])) if hero.alive else "dead"
    return f"{hero.sheet.name}: {state}" if len(stage.party) > 1 and state else state


def party_state(stage: Stage) -> str:
    return " | ".join(filter(None, (_state(stage, hero) for hero in stage.party)))


def status(stage: Stage) -> str:
    running = (f"{name} {filled}/{segments}" for name, filled, segments in running_clocks(stage))
    return " | ".join(filter(None, [party_state(stage), *running]))


def latest_rulings(game: Game, count: int) -> list[Ruling]:
    """Newest first, and each only once."""
    latest: dict[tuple[str, str, str], Ruling] = {}
    for each in game.rulings(count * count):
        latest.setdefault((each.scene, each.question, each.ruled), each)
    return list(latest.values())[:count]


def takes_back(answers: int) -> str:
    return f"takes back {plural(answers, 'answer')}" if answers else ""


def chart(game: Game, stage: Stage) -> atlas.Chart:
    """Of the adventure in hand, so far."""
    latest = reversed(game.scenes(len(stage.progress.visited) + MOST_DETOURS))
    own = list(takewhile(lambda scene: scene.adventure == stage.adventure.name, latest))
    return atlas.chart_so_far(stage, [scene.title for scene in reversed(own)])


def notes(game: Game) -> list[Line]:
    lines = [Line("choice", f"{note.number}. {note.text}", note.scene) for note in game.notes()]
    return section("Your notes", lines, "You have no notes yet.")


def ask_in_passing(game: Game, words: str) -> str:
    """The oracle's answer, where it cannot change the game. It is kept as a note."""
    question, odds = questions.split_odds(words)
    if not question:
        raise RuleError("add a question, as in 'ask likely is the door locked?'")
    story = game.story
    tension = story.stage.world.tension if isinstance(story, Director) else questions.CALM
    answer = questions.ask(stream(game.setup.seed, tidy(question), game.told), odds, tension)
    said = f"{answer.text.capitalize()}{'...' if answer.shade else '.'} {questions.MEANINGS[answer.text]}"
    game.add_note(f"Asked the oracle, at {odds} odds: {sentence(question.rstrip('?'))}? {said}")
    return said
