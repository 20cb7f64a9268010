"""Twists, made of whatever the campaign has to hand."""

from collections.abc import Collection
from dataclasses import dataclass

from engine.core.dice import Dice
from oracles import people
from oracles.chance import any_of, by_weight
from oracles.world import INDIFFERENT, SHOWDOWN, Person, World

CROWD = 25  # with this many known, no more strangers turn up by themselves
TANGLE = 5  # likewise for open threads


@dataclass(frozen=True)
class Twist:
    text: str
    tension: int = 0  # to add
    opens: str = ""  # a thread
    person: Person | None = None  # whom it concerns
    stranger: bool = False  # and who is yet to be introduced


def twist(world: World, dice: Dice, spoken_for: Collection[str] = ()) -> Twist:
    """It leaves alone the people and threads, by key, that a script has plans for."""
    threads = [each for key, each in world.threads.items() if each.open and key not in spoken_for]
    known = [each for key, each in world.people.items() if each.met and key not in spoken_for]
    about = [each for each in known if each.standing in ("at large", "redeemed")]
    kind = by_weight(
        dice,
        {
            "thread": 4.0 * bool(threads),
            "person": 4 * bool(about),
            "stranger": 2 * (len(known) < CROWD),
            "": 2,
        },
    )
    if kind == "thread":
        thread = any_of(dice, threads)
        thread.headway = min(SHOWDOWN, thread.headway + 1)
        return Twist(f'News of "{thread.text}" {world.draw("development", dice)}')
    if kind == "person":
        return _acts(world, dice, any_of(dice, about), about)
    if kind == "stranger":
        stranger = people.invent(world, dice, spoken_for=spoken_for)
        return Twist(f"A stranger {world.draw('entrance', dice)}.", person=stranger, stranger=True)
    return Twist(world.draw("interruption", dice))


def _acts(world: World, dice: Dice, person: Person, about: list[Person]) -> Twist:
    name = person.name
    ties = [(other, warm) for other, warm in people.circle(world, person) if warm and other in about]
    feels = person.foe or person.attitude != INDIFFERENT
    by = by_weight(
        dice, {"attitude": 3.0 * feels, "tie": 2 * bool(ties), "motive": 2 if person.motive else 0.5}
    )
    room = len(world.open_threads()) < TANGLE
    if by == "attitude":
        kind = person.attitude > INDIFFERENT and not person.foe
        deed = world.draw("good turn" if kind else "bad turn", dice)
        return Twist(f"{name} {deed}.", -1 if kind else 1, person=person)
    if by == "tie":
        other, warm = any_of(dice, ties)
        if warm > 0:
            text = f"{name} comes to you about {other.name}, who {world.draw('own move', dice)}."
            return Twist(text, 0, f"What has {other.name} got into?" if room else "", other)
        text = f"{name} {world.draw('spite', dice, {'civilian name': other.name})}."
        return Twist(text, 1, f"How far will {name} go against {other.name}?" if room else "", person)
    text = f"{name} {world.draw('own move', dice)}. {people.wants(person)}".strip()
    return Twist(text, 0, f"What is {name} up to?" if room else "", person)
