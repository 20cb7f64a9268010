"""An agent knows only what has shown."""

import json
import random

import pytest

from adventures.matches import mirror_match
from ai.agents.table import AgentTable
from ai.agents.utility import Utility
from ai.reasons import terms
from ai.valuation.view import View
from engine.combat import snapshot
from engine.combat.decisions import Table
from engine.combat.rounds import step
from engine.combat.state import HEROES, UNDECIDED
from engine.combat.turn import OWN_TURN, Turn
from engine.core.dice import stream
from engine.core.traits import DEFENSE, FORCE, PROWESS, RESISTANCE, STATS
from engine.rules.registry import all_rules
from engine.sheets.encounter import Encounter
from engine.sheets.lineup import Lineup
from solo.menu import menu
from tests.scripted import Scene, sheet

TWO_ATTACKS = {
    "Bolt": "Attack (Contact/Energy; Dazing Tree; Brutal 3)",
    "Club": "Attack (Contact/Physical; Dazing Tree; Brutal)",
}
SECRETS = [
    {"stats": {"defense": 14, "resistance": 6}},
    {"stats": {"accuracy": 6, "force": 14, "tenacity": 13}},
    {"pl": 13},
    {"skills": {"prowess": 15, "insight": 15}},
    {"measures": {"speed": 6, "range": 5}},
    {"utilities": ["Standard Immunity (Total Resistance; Energy)"]},
    {"utilities": ["Standard Immunity (Total Defense; Contact)", "Condition Immunity (Dazed)"]},
    {"utilities": ["Standard Immunity (Major Recovery; Energy)", "Maneuver Immunity"]},
    {"powers": {"Ray": "Attack (Flash/Energy; Injury Tree; Ranged, Brutal 3)"}},
    {"advantages": ["Evasion", "Improved Critical 2"]},
    {"personality": "zealot", "tactics": "sloppy"},
]


def hidden(foe, hero=None, **keys):
    hero = hero or sheet("Hero", powers=TWO_ATTACKS, skills={"intimidation": 12, "prowess": 8})
    return Scene(hero, sheet("Foe") | foe, **{"open_sheets": False} | keys)


def a_turn(scene, moves=1):
    return Turn(OWN_TURN, scene.fight, scene["Hero"], 1, moves)


def thoughts(scene, agent=None):
    return [(each.option.label(), terms(each)) for each in (agent or Utility()).explain(a_turn(scene))]


def seen(scene, name="Foe"):
    with View(a_turn(scene)):
        return scene[name].character


@pytest.mark.parametrize("secret", SECRETS, ids=json.dumps)
def test_no_hidden_fact_changes_a_score_before_it_shows(secret):
    assert thoughts(hidden(secret, hero_points=60)) == thoughts(hidden({}, hero_points=60))


@pytest.mark.parametrize("secret", SECRETS[:4] + SECRETS[5:8], ids=json.dumps)
def test_the_same_facts_do_change_the_scores_with_open_sheets(secret):
    assert thoughts(hidden(secret, open_sheets=True)) != thoughts(hidden({}, open_sheets=True))


@pytest.mark.parametrize(
    "secret", [SECRETS[0] | SECRETS[3] | SECRETS[5] | SECRETS[8], SECRETS[-1]], ids=json.dumps
)
def test_no_hidden_fact_changes_a_look_ahead(secret):
    searcher = Utility(searches=True)
    found = thoughts(hidden(secret), searcher)
    assert found == thoughts(hidden({}), searcher)
    assert any(each["lookahead"] for _, each in found)


def test_no_hidden_fact_changes_the_players_menu():
    def notes(secret):
        return [(item.label, item.note) for item in menu(a_turn(hidden(secret)), Utility()).items]

    assert notes(SECRETS[0] | SECRETS[5]) == notes({})


def test_a_choice_in_mid_attack_goes_by_the_estimate_too():
    def scores(secret):
        scene = hidden(secret, sheet("Hero", stance="power attack"))
        found = []
        scripted = scene.table.choose

        def choose(request):
            if request.kind == "trade":
                found.extend(terms(each) for each in Utility().explain(request))
            return scripted(request)

        scene.table.choose = choose
        scene.turn("Hero", "turn: Basic attack", dice=[1])
        return found

    assert scores(SECRETS[0]) == scores({}) != []


def test_it_learns_of_an_immunity_by_hitting_it_and_then_attacks_round_it():
    scene = hidden(SECRETS[5], sheet("Hero", powers=TWO_ATTACKS))
    assert Utility().explain(a_turn(scene, 0))[0].option.label() == "Bolt at Foe"
    scene.turn("Hero", "turn: Bolt", dice=[2])
    assert Utility().explain(a_turn(scene, 0))[0].option.label() == "Bolt at Foe"
    scene.turn("Hero", "turn: Bolt", dice=[15])
    assert Utility().explain(a_turn(scene, 0))[0].option.label() == "Club at Foe"


def test_a_stat_is_estimated_from_those_that_have_shown():
    scene = hidden({"stats": {"defense": 14, "resistance": 5, "force": 12}})
    assert seen(scene).stats == [10] * 5
    scene.turn("Hero", "turn: Club", dice=[2])
    assert seen(scene).stats[DEFENSE] == 14 and seen(scene).stats[RESISTANCE] == 10
    scene.turn("Hero", "turn: Club", dice=[15, 20])
    assert seen(scene).stats[RESISTANCE] == 5 and seen(scene).stats[FORCE] == 10


def test_a_power_and_a_skill_show_when_they_are_used():
    scene = hidden(SECRETS[8] | SECRETS[3])
    assert len(seen(scene).powers) == 1
    scene.turn("Foe", "turn: Ray", dice=[1])
    assert [power.name for power in seen(scene).powers][1:] == ["Ray"] and not any(seen(scene).skills)
    scene.turn("Hero", "turn: Trip", dice=[1])
    assert seen(scene).skills[PROWESS] == 15


def test_what_shows_of_one_shows_of_all_who_share_its_sheet():
    thugs = {"sheet": sheet("Thug", stats={"defense": 7}), "count": 2}
    scene = Scene(villains=[thugs, sheet("Other", stats={"defense": 7})], open_sheets=False, distance=2)
    scene.turn("Hero", "turn: Basic attack at Thug 1", dice=[1])
    assert [seen(scene, name).stats[DEFENSE] for name in ("Thug 2", "Other")] == [7, 10]


def test_what_has_shown_is_saved():
    scene, loaded = hidden(SECRETS[5] | SECRETS[0]), hidden(SECRETS[5] | SECRETS[0])
    scene.turn("Hero", "turn: Bolt", dice=[19])
    snapshot.load(loaded.fight, json.loads(json.dumps(snapshot.dump(scene.fight))), all_rules())
    assert thoughts(loaded) == thoughts(scene) != thoughts(hidden(SECRETS[5] | SECRETS[0]))


@pytest.mark.rule("advantage.assessment")
@pytest.mark.parametrize(
    ("die", "level", "defense", "immune"),
    [(10, 10, 10, 0), (11, 12, 12, 0), (16, 12, 15, 0), (20, 12, 15, 1)],
)
def test_assessment_shows_more_with_each_degree(die, level, defense, immune):
    foe = SECRETS[5] | {"pl": 12, "stats": {"defense": 15, "resistance": 9}}
    scene = hidden(foe, sheet("Hero", advantages=["Assessment"]))
    assert Utility().explain(a_turn(scene))[0].option.label() == "Size up your foes"
    scene.turn("Hero", "turn: Size up", dice=[die])
    guise = seen(scene)
    assert (guise.pl, guise.stats[DEFENSE], len(guise.kit(0, 0, 0).wards)) == (level, defense, immune)
    scene.turn("Hero")
    assert "Size up your foes" not in scene.offered("turn")


@pytest.mark.parametrize("number", range(3))
def test_whole_fights_go_the_same_way_until_a_changed_stat_shows(number):
    match = mirror_match("teams", number).model_dump(exclude_defaults=True)
    stat = random.Random(number).choice([FORCE, RESISTANCE])

    def choices(change):
        draft = json.loads(json.dumps(match))
        stats = draft["villains"][0]["sheet"].setdefault("stats", {})
        stats[STATS[stat]] = stats.get(STATS[stat], draft["villains"][0]["sheet"]["pl"]) + change
        table = Recording(number)
        fight = Lineup(Encounter.model_validate(draft)).fight(table)
        table.watched, table.bit = fight.sides[1][0], 1 << stat
        while fight.winner == UNDECIDED and not table.watched.repute.facts & table.bit:
            step(fight)
        return table.made

    assert choices(-3) == choices(0) != []


class Recording(Table):
    """The villains always pass, so that what they know of themselves changes nothing."""

    def __init__(self, seed):
        self.table = AgentTable([Utility()], stream(seed, "dice"), stream(seed, "ai"))
        self.made = []

    def roll(self, request):
        return self.table.roll(request)

    def choose(self, request):
        if request.chooser.side != HEROES or request.fight.round > 3:
            return request.options()[0]
        option = self.table.choose(request)
        if not self.watched.repute.facts & self.bit:
            self.made.append((option.identity(), Utility().explain(request)[0].score))
        return option


def test_an_area_on_foes_with_hidden_evasion_is_still_chosen_and_is_a_legal_answer():
    def choice(**secret):
        bomber = sheet("Hero", powers={"Bomb": "Attack (Cone Area)"}, personality={"only": "Attack"})
        scene = Scene(bomber, {"sheet": sheet("Foe", **secret), "count": 3}, distance=20, open_sheets=False)
        turn = a_turn(scene, 0)
        option = Utility().choose(turn, stream(1, "ai"))
        assert turn.answer(option.identity()) is not None
        return option.form.name, option.target.name, len(option.affected())

    assert choice(advantages=["Evasion"]) == choice() and choice()[2] == 3


def test_a_last_resort_that_a_hidden_immunity_rules_out_is_not_chosen():
    def choice(**keys):
        scene = Scene(sheet("Hero", skills={"deception": 5}), sheet("Foe", **keys), open_sheets=False)
        scene.give("Foe", "Bruised", 60)
        turn = Turn(OWN_TURN, scene.fight, scene["Hero"], 1, 0)
        turn.granted = [rule for rule in scene["Hero"].kit.actions if rule.key == "action.manipulate"]
        return Utility().choose(turn, stream(1, "ai")).verb

    assert (choice(), choice(utilities=["Manipulate Immunity"])) == ("manipulate", "pass")
