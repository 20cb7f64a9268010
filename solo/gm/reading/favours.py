"""The `fiat` command: what Fiat could do just now, and which of that is meant."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.combat.state import VILLAINS, Combatant
from engine.core.ranks import MINION
from engine.rules.points.fiat import ACTION_AWARD, ESCAPE_AWARD, MOVE_AWARD, players
from engine.rules.points.rerolls import BONUS_PRICES, REROLL_PRICES
from engine.rules.points.surges import MITIGATE_PRICE, NEGATE_PRICE
from solo.gm.edits import Edit
from solo.gm.fiats import ActionFiat, EscapeFiat, RollFiat, StoryFiat, SurgeFiat, stunt_for, surges_for
from solo.gm.game import GMGame
from solo.gm.reading.commands import SIGNED, indexes, read_players, read_points, split
from solo.gm.reading.names import Names, abbreviates, pieces
from solo.gm.scene import Refused
from solo.narration import plural
from solo.wording import PURPOSES

BEYOND_SURGES = ("initiative", "lethal")  # purposes of rolls
NARRATED = {"edit": ("Edit Scene", 20), "inspiration": ("Inspiration", 20), "retry": ("Retry", 10)}
MOST_DEGREES = 3
ADVICE = (
    "Or: fiat action a, fiat recover a, fiat stunt a Force +2, fiat escape a, fiat edit, "
    "fiat 40 REASON (to the shared pool), fiat A 40 REASON."
)


@dataclass(frozen=True)
class Favour:
    who: Combatant
    what: str
    pays: str
    edit: Edit
    likely: bool = True  # listed without being asked for


def on_rolls(game: GMGame) -> Iterator[Favour]:
    """For each villain's latest roll of each kind, and the latest hit on it."""
    cast = game.story.fight.combatants
    seen = set()
    for step, at, die in game.latest_dice():
        _, *words, first, second = die.question.split()
        purpose, result = " ".join(words), die.note.get("result", 0)
        if int(first) < 0 or purpose in BEYOND_SURGES or (purpose, first, second) in seen:
            continue
        seen.add((purpose, first, second))
        roller, other = cast[int(first)], cast[int(second)] if int(second) >= 0 else None

        def favour(who: Combatant, what: str, pays: str, surge: str, amount: int = 1) -> Favour:
            keys = {"who": [who.index], "surge": surge, "amount": amount, "step": step, "at": at}  # noqa: B023
            return Favour(who, what, pays, RollFiat.model_validate(keys), who.rank > MINION)

        if roller.side == VILLAINS and result <= 0 and not die.note.get("optional"):
            if purpose == "resistance":
                for by in range(1, max(1, min(MOST_DEGREES, -result - 1)) + 1):
                    pays = f"pays {MITIGATE_PRICE * by}"
                    yield favour(roller, f"Mitigate the hit by {plural(by, 'degree')}", pays, "mitigate", by)
            name = PURPOSES[purpose] + (f" on {other.name}" if other and purpose == "accuracy" else "")
            reroll, bonus = REROLL_PRICES[die.note["kind"]], BONUS_PRICES[die.note["kind"]]
            yield favour(roller, f"Reroll {name}", f"pays {reroll}", "reroll")
            if 0 < die.note["short"] <= 5:
                minor = die.note["short"] <= 2
                what = f"Bonus of +{2 if minor else 5} for {name}"
                yield favour(roller, what, f"pays {bonus * (1 if minor else 2)}", "bonus", 2 if minor else 5)
        elif purpose == "accuracy" and result > 0 and other is not None and other.side == VILLAINS:
            yield favour(other, f"Negate {roller.name}'s attack", f"pays {NEGATE_PRICE}", "negate")


def favours(game: GMGame) -> list[Favour]:
    fight = game.story.fight
    found = list(on_rolls(game))
    villains = [who for who in fight.sides[VILLAINS] if who.present()]
    chief = max(villains, key=lambda who: (who.rank, who.base.pl), default=None)
    for who in villains:
        own = {"who": [who.index]}
        if who.health.status.has_standard and fight.order:
            action = ActionFiat.model_validate(own)
            found.append(
                Favour(
                    who, "Action: an extra standard one, now", f"pays {ACTION_AWARD}", action, who is chief
                )
            )
            step = ActionFiat.model_validate(own | {"standard": False})
            found.append(Favour(who, "Move: an extra move action, now", f"pays {MOVE_AWARD}", step, False))
        for option in surges_for(fight, who) if who.rank > MINION or who is chief else []:
            likely = option.condition.tier > 0 if option.condition else False
            edit = SurgeFiat(who=[who.index], option=option.identity())
            found.append(Favour(who, option.label(), f"pays {option.price}", edit, likely))
        escape = EscapeFiat.model_validate(own)
        found.append(
            Favour(who, "Escape the scene", f"pays {ESCAPE_AWARD} to each player", escape, who is chief)
        )
    return found


def read_fiat(game: GMGame, words: list[str]) -> Edit | list[Favour]:
    """The edit, or else the favours to choose from."""
    scene = game.story
    if not words:
        return [each for each in favours(game) if each.likely]
    first = words[0].lower()
    if first == "stunt" and len(words) > 2:
        named, length = Names(scene.fight).first(words[1:])
        if length and words[1 + length :]:
            text = " ".join(words[1 + length :])
            stunt_for(scene.fight, named[0], text)
            return SurgeFiat(who=[named[0].index], stunt=text)
    if first in NARRATED:
        name, points = NARRATED[first]
        return StoryFiat(points=points, reason=" ".join([f"{name}," if words[1:] else name, *words[1:]]))
    if SIGNED.fullmatch(first) or _names_a_player(game, words):
        group, rest = ([], words) if SIGNED.fullmatch(first) else read_players(scene, words)
        number, reason = read_points(rest)
        if int(number) <= 0:
            raise Refused("Fiat pays at least 1 point.")
        return StoryFiat(who=indexes(group), points=int(number), reason=reason)
    found = _matching(game, split(" ".join(words)))
    if not found:
        raise Refused(
            f"Fiat has nothing like that to work on just now. 'fiat' alone lists what it has. {ADVICE}"
        )
    return found[0].edit if len(found) == 1 else found


def _names_a_player(game: GMGame, words: list[str]) -> bool:
    if len(words) < 2 or not SIGNED.fullmatch(words[1]):
        return False
    names = [pieces(who.name) for who in players(game.story.fight)]
    word = words[0].lower()
    return word == "all" or len(word) == 1 or any(abbreviates(pieces(word), name) for name in names)


def _matching(game: GMGame, words: list[str]) -> list[Favour]:
    """The first word is the surge, or else whom it is for."""
    every = favours(game)
    typed: list[str] = []
    named: list[Combatant] = []
    while words:
        fits = any(abbreviates(pieces(" ".join([*typed, words[0]])), pieces(each.what)) for each in every)
        if fits and not (len(words[0]) == 1 and words[0].isalpha()):
            typed.append(words.pop(0))
            continue
        group, length = Names(game.story.fight).first(words)
        if not length:
            return []
        named, words = named + group, words[length:]
    wanted = pieces(" ".join(typed))
    found = [each for each in every if not named or each.who in named]
    found = [each for each in found if not wanted or abbreviates(wanted, pieces(each.what))]
    return [each for each in found if wanted and pieces(each.what)[0].startswith(wanted[0])] or found
