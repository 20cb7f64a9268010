"""Whether a task or a fight opens as expected, and the small ways in which it may not."""

from dataclasses import dataclass

from engine.core.dice import Dice
from oracles.chance import any_of, by_weight

EXPECTED, COMPLICATED, ALTERED = "expected", "complicated", "altered"
COMFORTABLE = 100  # Hero Points, under which complications grow likelier
LUCK = "lucky break"


@dataclass(frozen=True)
class Alteration:
    kind: str
    detail: str  # for a fight, an environment or a hazard; for a task, what is gained or lost
    text: str
    outdoors: bool = False


IN_FIGHTS = [
    Alteration("weather", "Rain", "The sky, which has been threatening all day, gets on with it.", True),
    Alteration("weather", "Rain", "It comes on to rain, sideways, in the local manner.", True),
    Alteration("weather", "Wind 4", "A squall comes up the street with somebody's washing.", True),
    Alteration("weather", "Mist", "A sea fret rolls in and takes the edges off everything.", True),
    Alteration("weather", "Mist", "A pipe lets go, and the place fills with steam."),
    Alteration("weather", "Low Light 5", "Every lamp in the street goes brown, and then gives up."),
    Alteration("hazard", "Falling Object", "Something heavy overhead is hanging by its last bolt."),
    Alteration("hazard", "Falling Object", "A hoist has been left loaded, and the rope is older than you."),
    Alteration("hazard", "Collapse", "The ground in the middle was condemned in March. There is a notice."),
    Alteration("bystanders", "Sightseer", "A walking tour has stopped to watch. They think it is included."),
    Alteration("bystanders", "Cleaner", "Nobody has told the cleaners, who have a rota to keep to."),
    Alteration("bystanders", "Reveller", "A wedding party has taken a wrong turning and will not be told."),
    Alteration("late arrival", "", "One more of them hurries in, still doing up buttons."),
    Alteration("late arrival", "", "They had sent one of their number for chips, and here come the chips."),
    Alteration(LUCK, "initiative", "They are arguing about money, and all facing the other way."),
    Alteration(LUCK, "initiative", "A tram goes by at just the moment that you would have been heard."),
    Alteration(LUCK, "Vulnerable", "Their leader has put a foot in something, and is trying to get it out."),
    Alteration(LUCK, "Impaired", "Their leader has a streaming cold, and should be in bed."),
]
IN_TASKS = [
    Alteration("weather", "penalty", "The weather turns, and gets into everything."),
    Alteration("weather", "penalty", "The power goes off, and you are doing this by feel."),
    Alteration("bystanders", "penalty", "A crowd has gathered, and several of them have suggestions."),
    Alteration("bystanders", "degree", "Somebody has been here before you, and tidied up."),
    Alteration("hazard", "degree", "Part of this was held together by paint, and now it is not."),
    Alteration("late arrival", "round", "The swing bridge was open, and you are later than you meant to be."),
    Alteration("late arrival", "round", "An official turns up with a form, and must be got rid of."),
    Alteration(LUCK, "degree", "Somebody has made a start on this, and gone to lunch."),
    Alteration(LUCK, "degree", "The first thing that you try is, for once, the right thing."),
    Alteration(LUCK, "bonus", "A passer-by turns out to have done this for thirty years."),
    Alteration(LUCK, "bonus", "You did somebody here a good turn once, and they have not forgotten."),
    Alteration(LUCK, "round", "For reasons of its own, the city is running ten minutes slow today."),
]


def complication_chance(tension: int, points: int) -> int:
    """In percent, for a party whose poorest hero has so many Hero Points."""
    return 6 + 3 * tension + 3 * max(0, min(COMFORTABLE, COMFORTABLE - points)) // 10


def alteration_chance(tension: int) -> int:
    return 8 + 4 * tension


def check(dice: Dice, tension: int, points: int, climax: bool = False) -> str:
    """A climax is complicated half as often, since the heroes should have the edge there (L1108)."""
    roll = dice.roll(100)
    if roll <= complication_chance(tension, points) // (2 if climax else 1):
        return COMPLICATED
    return ALTERED if roll > 100 - alteration_chance(tension) else EXPECTED


def alter(dice: Dice, tension: int, possible: list[Alteration], seen: list[str]) -> Alteration:
    """The calmer things are, the likelier a lucky break. Texts that were lately seen are passed over."""
    fresh = [each for each in possible if each.text not in seen] or possible
    kind = by_weight(
        dice, {each.kind: max(1, 10 - tension) / 3 if each.kind == LUCK else 1 for each in fresh}
    )
    return any_of(dice, [each for each in fresh if each.kind == kind])
