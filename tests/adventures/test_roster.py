"""The shipped characters, and the archetypes that random ones are made from."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from adventures import ADVENTURES, ENCOUNTERS, SHEETS
from adventures.casting import archetypes, common_traits, invent
from ai.agents import AGENTS
from ai.agents.table import Agent, AgentTable
from engine.combat.hooks import RUNS
from engine.combat.rounds import step
from engine.combat.state import UNDECIDED
from engine.core.dice import stream
from engine.rules.registry import named
from engine.sheets.costs import idle_traits, itemise
from engine.sheets.drafting import problems, with_trait
from engine.sheets.encounter import Encounter
from engine.sheets.lineup import Lineup
from engine.sheets.scaling import at_level
from engine.sheets.sheet import Sheet
from solo import library

NAMES = sorted(file.stem for file in SHEETS.glob("*.yaml"))
ROUNDS = 2
sheet = cache(library.sheet)


def traits(held):
    return frozenset(trait.written() for trait in held.holdings().all_traits())


class Watched(Agent):
    """The usual AI, noting the effect of each power that it uses."""

    def __init__(self):
        self.agent = AGENTS["utility"]()
        self.used = set()

    def attentive(self):
        return self.agent.attentive()

    def choose(self, choice, dice):
        option = self.agent.choose(choice, dice)
        form = option.form or option.attack
        if form is not None:
            self.used.add(form.effect.key)
            if " with " in form.name:
                self.used.add("effect.enhance")
        return option


@cache
def effects_used(name, seed):
    """By the sheet, in a short fight beside one ally."""
    pl = sheet(name).pl
    ally, *heroes = ({"sheet": at_level(sheet(each), pl)} for each in ("hush", "kestrel", "bulwark"))
    encounter = Encounter.model_validate(
        {
            "heroes": heroes,
            "villains": [{"sheet": sheet(name)}, ally],
            "distance": 5 if seed % 2 else 30,
            "hero_points": 0,
            "extra_effort": False,
        }
    )
    watched = Watched()
    fight = Lineup(encounter).fight(
        AgentTable([AGENTS["nearest"](), watched], stream(seed, "dice"), stream(seed, "ai"))
    )
    while fight.winner == UNDECIDED and fight.round <= ROUNDS:
        step(fight)
    assert fight.turns > 0
    return watched.used


def test_there_are_heroes_and_foes_of_every_rank():
    heroes = [sheet(name) for name in NAMES if "hero" in sheet(name).tags]
    foes = [sheet(name) for name in NAMES if "hero" not in sheet(name).tags]
    assert len(heroes) >= 12 and len(foes) >= 40
    assert all((hero.pl, hero.rank) == (10, "major") and hero.complications for hero in heroes)
    wanted = Counter(minion=8, mundane=6, elite=10, major=11, boss=5)
    assert wanted - Counter(foe.rank for foe in foes) == Counter()
    assert {3, 14} <= {foe.pl for foe in foes}


@pytest.mark.parametrize("name", NAMES)
def test_a_sheet_is_legal_at_its_own_level_and_three_either_way(name):
    held = sheet(name)
    assert held.about and held.tags
    assert idle_traits(held) == []
    for change in (0, -3, 3):
        assert itemise(at_level(held, held.pl + change)).problems == []


def test_no_two_sheets_have_the_same_traits():
    assert len({traits(sheet(name)) for name in NAMES}) == len(NAMES)


@pytest.mark.parametrize("name", NAMES)
def test_a_sheet_plays_a_short_fight(name):
    assert effects_used(name, 1)


@pytest.mark.parametrize("effect", [rule.id for rule in named("effect.").values() if rule.status == RUNS])
def test_every_effect_that_runs_is_held_and_if_it_is_for_fights_is_used_in_one(effect):
    holders = [
        name
        for name in NAMES
        if any(each.main.rule.id == effect for each in sheet(name).holdings().all_traits())
    ]
    assert holders
    if effect not in ("effect.commune", "effect.discern", "effect.perceive"):
        assert any(effect in effects_used(name, seed) for seed in range(1, 13) for name in holders)


def test_the_roster_page_lists_everything():
    page = (Path(__file__).parents[2] / "docs" / "roster.md").read_text(encoding="utf-8")
    listed = set(re.findall(r"^\| `([^`]+)`", page, re.MULTILINE))
    assert listed == {
        *NAMES,
        *(file.stem for shelf in (ENCOUNTERS, ADVENTURES) for file in shelf.glob("*.yaml")),
        *archetypes(),
    }


@pytest.mark.parametrize("kind", archetypes())
def test_every_text_of_an_archetype_is_usable_at_pl_10(kind):
    archetype = archetypes()[kind]
    blank = {"name": "Blank", "pl": 10}
    armed = with_trait(blank, "Attack (Ranged)", "Something to enhance")
    texts = [*archetype.attacks.values(), *archetype.tricks.values(), *archetype.powers.values()]
    texts += [*archetype.traits, *common_traits()]
    for text in {text.format(descriptor=each) for text in texts for each in archetype.themes}:
        draft = with_trait(armed, text, "Trait")
        assert problems(draft) == [], text
        assert idle_traits(Sheet.model_validate(draft)) == [], text


@pytest.mark.parametrize("kind", archetypes())
def test_an_archetypes_majors_spend_their_points_and_differ(kind):
    made = [Sheet.model_validate(invent(kind, 10, "major", seed)) for seed in (1, 2)]
    for bill in map(itemise, made):
        assert bill.problems == [] and bill.pp >= 90 and bill.vp >= 40
    assert traits(made[0]) != traits(made[1])
