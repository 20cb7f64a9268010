"""The approaches that a hero's own powers offer (L413)."""

from dataclasses import dataclass

from adventures.script.tasks import Approach
from engine.combat.forms import Power
from engine.combat.modes import SUBJECTS
from engine.combat.state import Combatant
from engine.core.traits import MEASURES
from engine.core.words import tidy

SUPERHUMAN = 4  # the rank from which a measure is a power in itself
EASIER = 5  # off the DC of a skill that a power serves
HARDER = 5  # on the DC of a stat, which grows with PL as no skill does
BLOCKED_BY_SHIELDS = {"teleport", "portal", "permeate", "remote", "perceive", "commune"}


@dataclass(frozen=True)
class Means:
    """A power or another trait, and the words by which a task may speak of it."""

    name: str
    words: frozenset[str]
    power: Power | None = None
    slot: int = 0  # the bits of whatever holds a trait that is no power


@dataclass(frozen=True)
class Way:
    means: tuple[frozenset[str], ...]  # all the words of any one
    suits: frozenset[str]  # any of these tags
    barred: frozenset[str]
    trait: str
    text: str
    success: str

    def fits(self, means: Means) -> bool:
        return any(words <= means.words for words in self.means)

    def approach(self, means: Means) -> Approach:
        text, success = (each.replace("{}", means.name) for each in (self.text, self.success))
        return Approach.model_validate({"text": text, "skill": self.trait, "success": success})


# Means | tags that it suits, and after a slash those that bar it | trait | text | what is told on a success
_WAYS = """
flight | search, tracks / indoors, underground | perception | Look it over from the air
  From up here the whole thing is laid out like a map.
flight | high, gap, fast, wall, rescue, falling / indoors, underground, narrow | prowess | Take to the air
  Most of the problem turns out to be at ground level, and {hero} is not.
teleport, portal | wall, gap, high, fast, lock, rescue | perception | Pick a spot, and {} to it
  {hero} leaves out the middle of the journey.
permeate, shifting state, flow | wall, lock, narrow | stealth | Slip through with {}
  Whoever built this was thinking of more solid visitors.
burrowing, tunneling | wall, underground, rescue / high, water | prowess | Go underneath
  Nobody ever guards the floor.
climbing, swinging, leaping, gliding | high, gap, wall, chase / underground | prowess | Go over the top, by {}
  {hero} takes the route that the pigeons use.
speed | fast, travel, rescue / narrow, water | prowess | Pour on the speed
  The street becomes a smear with a destination in it.
quickness | search, writing, code, computer | investigation | Try everything, very quickly
  {hero} does an afternoon's work between two ticks of the clock.
strength | heavy, wall, lock, falling | strength | Put your back into it
  Something that was designed never to move thinks better of it.
concealment, illusion, shifting form | stealth, guarded, watched | stealth | Go unseen, with {}
  Someone looks straight at {hero}, and yawns.
illusion, shifting features, shifting voice | social, guarded | deception | Show them something else, with {}
  They believe their own eyes, which is their mistake.
remote, perceive, piercing, detect | search, hidden, tracks, trap | perception | Reach out with {}
  There it is, where no ordinary eye would have gone.
discern, informative, analytical, microscopic | information, trap | investigation | Read it with {}
  It has more to say than it meant to.
interface communication | computer, machine | expertise | Talk to the machine directly
  It is glad that somebody has finally asked.
commune, attack+mental | social, guarded / mindless, machine | force | Lean on their minds with {}
  A thought arrives in someone's head, and is made welcome.
healing | medical, rescue | treatment | Mend what you can with {}
  Breathing that was ragged goes slow and even.
create, exert | heavy, falling, gap, rescue | force | Take the weight with {}
  {} holds. Everyone is surprised but {hero}.
transform, nullify | wall, lock, trap, magic, toxic | force | Unmake it with {}
  It stops being the sort of thing that was a problem.
attack+cold, attack+water, attack+air, environment | fire, toxic, fog | force | Beat it back with {}
  There is a hiss, and then air that is fit to breathe.
attack+electricity | machine, computer, electric | accuracy | Short it out with {}
  There is a smell of hot varnish, and one of the little lights goes out.
attack+restraining | chase, falling | accuracy | Snag it with {}
  {} catches, and very nearly holds.
attack+obscuring | guarded, watched | accuracy | Cover your move with {}
  By the time that anyone can see, there is nothing to.
attack+physical, attack+energy | wall, heavy, lock / stealth | force | Clear a way with {}
  It is not subtle, but there is now a hole in it.
"""


def _read(row: str, success: str) -> Way:
    means, tags, trait, text = row.split(" | ")
    suits, _, barred = tags.partition(" / ")
    alternatives = tuple(frozenset(each.split("+")) for each in means.split(", "))
    return Way(
        alternatives,
        frozenset(suits.split(", ")),
        frozenset(barred.split(", ")),
        trait,
        text,
        success.strip(),
    )


_ROWS = _WAYS.strip().splitlines()
WAYS = [_read(row, success) for row, success in zip(_ROWS[::2], _ROWS[1::2], strict=True)]


def means_of(who: Combatant) -> list[Means]:
    """Whatever it can use now. Any slot of an array is an instant action away."""
    character, status = who.character, who.health.status
    found = []
    for power in character.powers[1:]:
        if power.left_by(status):
            form = power.whole
            trees = tidy(power.text).replace(";", " ").replace("(", " ").replace("[", " ").split(" tree")[:-1]
            words = {tidy(power.name), tidy(form.effect.name), *(each.split()[-1] for each in trees)}
            words |= {name for name, bit in SUBJECTS.items() if form.subjects & bit}
            found.append(Means(power.name, frozenset(words), power))
    effects = [power.whole.effect for power in character.powers]
    for rule in character.rules:
        if rule.id and not (rule.universal or rule.nature & status.lost or rule in effects):
            found.append(Means(rule.name, frozenset([tidy(rule.name)]), slot=rule.slot))
    for at, name in enumerate(MEASURES):
        if (rank := who.health.measure(at)) > 0:
            words = {f"{name} {each}" for each in range(1, rank + 1)} | (
                {name} if rank >= SUPERHUMAN else set()
            )
            found.append(Means(name.title(), frozenset(words)))
    return found


def way_for(means: Means, tags: frozenset[str]) -> Way | None:
    return next((way for way in WAYS if way.fits(means) and way.suits & tags and not way.barred & tags), None)


def ease_of(trait: str) -> int:
    """How much lower the task's DC is for a power that is rolled with this trait."""
    return -HARDER if trait in ("accuracy", "force") else 0 if trait in MEASURES else EASIER
