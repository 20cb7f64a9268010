"""A scene's fight: sized to the party, played a turn at a time, and remembered by the foes who were in it."""

import math
from typing import Any

from adventures.consequences import restand
from adventures.progress import Difficulty
from adventures.rulebook import StoryRule, story_rules
from adventures.script.scenes import Battle
from adventures.stage import HELPER, Stage
from engine.combat.rounds import step
from engine.combat.state import UNDECIDED, VILLAINS
from engine.core.ranks import ELITE, RANKS, power_value
from engine.core.words import tidy
from engine.sheets.costs import sheet_value
from engine.sheets.encounter import MOST_COMBATANTS, Encounter, Entry, Ground
from engine.sheets.sheet import HIGHEST_PL

OUTCOMES = ["win", "lose", "draw"]  # by Fight.winner
PL_BY_DIFFICULTY: dict[Difficulty, int] = {"easy": -1, "fair": 0, "hard": 1, "brutal": 2}
PL_A_DOUBLING = 3  # the book has 2, but each hero brings actions and Hero Points as well


def muster(stage: Stage, battle: Battle) -> Encounter:
    """A script is written for one hero of its own PL."""
    twists = [twist for need, twist in battle.twists.items() if stage.holds(need)]
    leader, *rest = battle.villains
    ailments = {
        key: [name for each in (leader, *twists) for name in getattr(each, key)]
        for key in ("conditions", "handicaps")
    }
    villains = [
        leader.model_copy(update=ailments),
        *rest,
        *(each for twist in twists for each in twist.joins),
    ]
    helpers = [each for twist in twists for each in twist.helps]
    ground: dict[str, Any] = {name: getattr(battle, name) for name in Ground.model_fields}
    ground |= stage.table_rules() | {
        "heroes": stage.entries()
        + [
            moved(entry, _levels_above(stage)).model_copy(update={"player": f"{HELPER} helping {at}"})
            for at, entry in enumerate(helpers)
        ],
        "villains": _sized(stage, villains),
        "allies": [moved(entry, _levels_above(stage)) for entry in battle.allies],
        "reinforcements": _sized(stage, battle.reinforcements),
        "villain_points": 0,  # declared as the scene opens
    }
    for rule in story_rules():
        rule.musters(stage, ground)
    return Encounter.model_construct(**ground)


def _values(stage: Stage) -> list[float]:
    """Of each living member of the party, as a multiple of the hero that the script was written for."""
    return [
        sheet_value(hero.sheet, stage.adventure.pl) / power_value(0) for hero in stage.party if hero.alive
    ]


def _levels_above(stage: Stage) -> int:
    """Power Value doubles every 2 PL."""
    return round(2 * math.log2(max(_values(stage))))


def _sized(stage: Stage, entries: list[Entry]) -> list[Entry]:
    """Against a larger party, underlings come in greater numbers and the rest at a higher PL."""
    values = _values(stage)
    numbers = sum(values) / max(values)
    level = _levels_above(stage) + PL_BY_DIFFICULTY[stage.campaign.difficulty]
    room = MOST_COMBATANTS // 2 / max(1, sum(entry.count for entry in entries))
    return [
        moved(entry, level + round(PL_A_DOUBLING * math.log2(numbers)))
        if RANKS[entry.played().rank] >= ELITE or entry.name
        else moved(entry, level).model_copy(
            update={"count": int(entry.count * max(1, min(numbers, room)) + 0.4)}
        )
        for entry in entries
    ]


def moved(entry: Entry, levels: int) -> Entry:
    return entry.model_copy(update={"pl": max(0, min(HIGHEST_PL, entry.played().pl + levels))})


def fight_on(stage: Stage) -> str | None:
    """Plays one turn, and returns the outcome if that settled it."""
    step(stage.fight)
    return None if stage.fight.winner == UNDECIDED else OUTCOMES[stage.fight.winner]


class FoesRemember(StoryRule):
    """Whoever is an Elite or better, and one of a kind, joins the campaign's people."""

    def challenge_ends(self, stage: Stage, outcome: str) -> None:
        if not stage.progress.encounter:
            return
        entries = stage.shelf.get(stage.progress.encounter, Encounter).villains
        names = [tidy(entry.name or entry.played().name) for entry in entries]
        for entry, name in zip(entries, names, strict=True):
            if entry.count == 1 == names.count(name) and RANKS[entry.played().rank] >= ELITE:
                self._remember(stage, entry, outcome)

    def _remember(self, stage: Stage, entry: Entry, outcome: str) -> None:
        name = entry.name or entry.played().name
        stranger = tidy(name) not in stage.world.people
        person = stage.world.person(name)
        if stranger:
            person.about, person.attitude = entry.played().about, 0
        person.met = True
        person.foe = person.standing != "redeemed"
        person.sheet = person.sheet or stage.shelf.put(entry.played())
        person.wins += outcome == "lose"
        person.losses += outcome == "win"
        verb = {"win": "Lost to", "lose": "Beat", "draw": "Held off"}[outcome]
        person.remember(stage.worded(f"{verb} {{hero}} in {stage.adventure.name}"))
        own = [who for who in stage.fight.sides[VILLAINS] if _is(who.name, name, entry)]
        if own and all(who.out == "dead" for who in own):
            person.standing = "dead"
        elif outcome == "win" and any(
            who.out == "surrendered" or (who.health.down and who.present()) for who in own
        ):
            restand(stage, person, "captured")
        elif person.standing == "captured":
            person.standing = "at large"


def _is(combatant: str, name: str, entry: Entry) -> bool:
    companions = [each.name for each in entry.played().companions]
    return combatant == name or combatant in companions or combatant.endswith(f"({name})")
