"""Carrying out what a scene, a choice or a milestone changes."""

from adventures.rulebook import StoryRule
from adventures.script.effects import SETBACKS, Beat, Effects
from adventures.stage import Stage
from oracles.people import ripple
from oracles.world import ATTITUDES, FRIENDLY, Person, Standing, Thread


class NarrativeComplications(StoryRule):
    id = "hp-award.narrative-complications"
    name = "Narrative Complications"
    summary = "A setback in the story pays each player 5, 10, 20 or 40 Hero Points, or 80 for a major one."


def play(stage: Stage, beat: Beat | None) -> None:
    if beat is not None:
        stage.say(beat.text)
        apply(stage, beat)


def apply(stage: Stage, effects: Effects) -> None:
    progress = stage.progress
    kept = [flag for flag in progress.flags if flag not in effects.clears]
    progress.flags = list(dict.fromkeys([*kept, *effects.sets]))
    stage.world.legacy += [flag for flag in effects.remembers if flag not in stage.world.legacy]
    for key in effects.meets:
        meet(stage, stage.person(key))
    for key in effects.reveals:
        reveal(stage, key)
    for key, steps in effects.attitudes.items():
        # An author who names several has already said how each takes it.
        warm(stage, stage.person(key), steps, len(effects.attitudes) == 1)
    changes: dict[Standing, list[str]] = {
        "captured": effects.captures,
        "at large": effects.frees,
        "redeemed": effects.redeems,
    }
    for standing, keys in changes.items():
        for key in keys:
            restand(stage, stage.person(key), standing)
    for key in effects.opens:
        open_thread(stage, key, stage.worded(stage.adventure.threads.get(key, key)))
    for key in effects.closes:
        close_thread(stage, key)
    if effects.setback:
        stage.award_all(SETBACKS[effects.setback], "the setback")
    for key, steps in effects.ticks.items():
        tick(stage, key, steps)


def meet(stage: Stage, person: Person) -> None:
    person.met = True


def reveal(stage: Stage, clue: str) -> None:
    if clue not in stage.progress.clues:
        stage.progress.clues.append(clue)
        stage.tell("clue", what=stage.worded(stage.adventure.clues[clue].text))


def warm(stage: Stage, person: Person, steps: int, spreads: bool = True) -> None:
    before = person.attitude
    person.warm(steps)
    person.met = True
    if person.attitude != before:
        stage.tell("attitude", actor=person.name, what=ATTITUDES[person.attitude])
        spread(stage, person, steps if spreads else 0)


def spread(stage: Stage, person: Person, steps: int) -> None:
    """Their friends and rivals hear how the heroes have treated them."""
    for other in ripple(stage.world, person, steps):
        if other.met:
            stage.tell("hearsay", actor=other.name, what=ATTITUDES[other.attitude])


def restand(stage: Stage, person: Person, standing: Standing) -> None:
    if person.standing not in (standing, "dead"):
        person.standing = standing
        person.met = True
        if standing == "redeemed":
            person.foe = False
            person.attitude = max(person.attitude, FRIENDLY)
        stage.tell("standing", actor=person.name, what=standing)
        spread(stage, person, {"captured": -1, "redeemed": 1}.get(standing, 0))


def open_thread(stage: Stage, key: str, text: str, person: str = "") -> None:
    known = stage.world.threads.get(key)
    if known is None or not known.open:
        stage.world.threads[key] = Thread(text=text, person=person)
        stage.tell("thread opens", what=text)


def close_thread(stage: Stage, key: str) -> None:
    thread = stage.world.threads.get(key)
    if thread is not None and thread.open:
        thread.open = False
        stage.tell("thread closes", what=thread.text)


def tick(stage: Stage, key: str, steps: int) -> None:
    """A clock that has filled stays full."""
    clock = stage.adventure.clocks[key]
    before = stage.progress.clocks.get(key, 0)
    after = max(0, min(clock.segments, before + steps))
    if before in (after, clock.segments):
        return
    stage.progress.clocks[key] = after
    if not clock.hidden:
        stage.tell("clock", what=clock.name, amount=after, segments=clock.segments)
    if after == clock.segments:
        play(stage, clock.full)
