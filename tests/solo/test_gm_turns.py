"""NPCs' proposed turns, squads, and the players' actions, dice and reactions."""

import re

import pytest

from engine.combat.decisions import Roll
from engine.core.checks import OTHER_CHECK, Check
from solo.gm.actions import Assault
from solo.gm.dice import Die, read_die
from solo.gm.scene import Refused
from tests.solo.gm_tables import EMBER, OGRE, Table, encounter

RATS = {"sheet": "wharf-rat", "count": 4}
SURE = "Ogre PL10 30/10/10/10/10"  # never misses


def villains_first(*villains, heroes=(EMBER,), **keys):
    return Table(encounter(heroes, villains, first_strike="villains", **keys))


def chosen(table, name):
    return [
        each["what"] for each in table.game.events() if each["kind"] == "choice" and each["actor"] == name
    ]


def test_a_proposal_is_the_whole_turn_with_its_reason_and_changes_nothing():
    table = villains_first(OGRE, distance=30)
    before = table.state()
    shown = table.type()
    assert re.search(r"Plan: .*Ember.* - .*\d+%", shown)
    table.type("w", "A")
    assert table.state() == before
    (intents,) = table.game.proposal().turns.values()
    table.game.accept()
    assert chosen(table, "Ogre")[0] == intents[0].why["what"]
    assert any(roll["actor"] == "Ogre" for roll in table.rolls("accuracy"))


def test_a_runner_up_shows_its_terms_and_is_what_then_happens():
    table = villains_first("dreadnought", heroes=[EMBER, "bulwark"], distance=20)
    best, other = table.game.proposal(), table.game.runners_up()[0]
    assert other.turns != best.turns
    assert re.search(r"Runners-up.*\n +1 .*\s*\[.*[-+][\d.]+: \w+ [-+]\d", table.type("w", "1"))
    assert other.turns[2][-1].why["what"] in chosen(table, "Dreadnought")


def test_an_npc_played_by_hand_takes_typed_dice_and_goes_back_to_the_ai():
    table = villains_first(OGRE)
    table.type("basic a 2")
    assert [roll["die"] for roll in table.rolls("accuracy")] == [2]
    table.type("", "e")
    assert table.game.proposing


def test_taking_over_lasts_until_the_npc_is_handed_back():
    table = villains_first(OGRE)
    table.type("take a", "e", "e")
    assert (table.awaited, table.game.story.fight.round) == ("turn 1", 2)
    table.type("auto a")
    assert table.game.proposing
    table.type("take a", "e", "auto A")
    assert table.awaited == "plan 0"


def test_the_gm_may_roll_the_npcs_dice():
    table = villains_first(OGRE)
    assert "Ogre rolls the attack on Ember" in table.type("dice all", "basic A")


@pytest.mark.rule("skill-action.initiative")
def test_a_squad_rolls_one_initiative_takes_one_key_and_is_told_briefly():
    untouchable = "Ember PL10 10/40/10/10/10"
    table = villains_first(RATS, heroes=[untouchable], distance=20, hero_points=0, extra_effort=False)
    assert [roll["actor"] for roll in table.rolls("initiative")] == ["Ember", "Wharf Rat 1"]
    assert list(table.game.proposal().turns) == [1, 2, 3, 4]
    table.type("dice none")
    shown = table.type("").partition("\nEmber\n")[0]
    assert table.awaited == "turn 0"
    assert len([each for each in table.game.events() if each["kind"] == "turn"]) == 5
    assert len(shown.strip().splitlines()) <= 5
    assert table.game.undo() and table.game.proposing


def test_a_squad_can_be_aimed_at_one_hero():
    table = villains_first(RATS, heroes=[EMBER, "bulwark"], distance=20)
    plan = table.game.proposal(table["Bulwark"])
    assert [intents[-1].foes for intents in plan.turns.values()] == [[1]] * 4


@pytest.mark.parametrize(
    "line", ["ws a 17", "wind ogre 17", "1 a 17", "a 17", "Wind Shear at a =28", "ws a 28"]
)
def test_an_attack_and_its_die_take_one_line_and_one_undo(line):
    table = Table(encounter(["kestrel"]))
    before = table.state()
    table.type(line)
    assert chosen(table, "Kestrel") == ["Wind Shear at Ogre"]
    assert [(roll["die"], roll["total"]) for roll in table.rolls("accuracy")] == [(17, 28)]
    assert table.game.undo() and table.state() == before


def test_numbered_menus_reach_the_same_actions():
    table = Table(encounter(["kestrel"]))
    assert re.search(r"1 Arc Strike at Ogre \(a\) \[hit \d+%", table.type("3", "1", "4"))
    assert [roll["die"] for roll in table.rolls("accuracy")] == [4]
    number = re.search(r"(\d+) Drop prone", table.type("m"))[1]
    table.type("m", number)
    assert "Prone" in table.conditions("Kestrel")


@pytest.mark.parametrize(
    ("said", "totals", "expected"),
    [
        ("14", False, (14, 0)),
        ("23", False, (13, 0)),
        ("=17", False, (7, 0)),
        ("17", True, (7, 0)),
        ("d17", True, (17, 0)),
        ("30", False, (20, 0)),
        ("35", False, (19, 6)),
        ("=4", False, (2, -8)),
        ("20=33", False, (20, 3)),
    ],
)
def test_a_die_is_called_as_its_face_or_its_total(said, totals, expected):
    assert read_die(said, totals).on(Check(OTHER_CHECK, 10, 21)) == expected


@pytest.mark.parametrize("said", ["0", "d21", "21=30", "lots", "="])
def test_what_no_die_could_show_is_refused(said):
    with pytest.raises(Refused):
        read_die(said, False)


@pytest.mark.rule("gm.stated-power")
def test_a_player_known_by_five_stats_attacks_with_any_tree_at_any_range_on_several():
    table = Table(encounter(villains=[{"sheet": "Thug PL6 minion", "count": 3}], distance=100))
    table.type("ranged restraining thugs 19 1 19")
    assert [roll["bonus"] for roll in table.rolls("accuracy")] == [10] * 3
    assert ["Encased" in table.conditions(f"Thug {n}") for n in (1, 2, 3)] == [True, False, True]
    assert table["Ember"].spot.x == -50
    assert table["Ember"].health.status.shoots


def test_a_stated_attack_may_be_close_split_or_written_in_full():
    table = Table(encounter(villains=[{"sheet": OGRE, "count": 2}], distance=40))
    table.type("close injury split a b 3 3")
    assert [roll["bonus"] for roll in table.rolls("accuracy")] == [8, 8]
    assert table["Ember"].spot.distance(table["Ogre 1"].spot) < 5
    table.type("u", "Zap: Attack (Injury Tree; Ranged, Accurate) b 3")
    assert chosen(table, "Ember") == ["Zap at Ogre 2"]


def test_something_else_takes_the_standard_action():
    table = Table()
    assert "Ember: lifts the [bold]bus" in table.type("else lifts the [bold]bus")
    assert (table.game.request.standards, table.game.request.moves) == (0, 1)


def test_on_a_map_an_attack_walks_if_it_must_and_is_refused_only_until_the_gm_allows_it():
    table = Table(encounter(["bulwark"], distance=25))
    table.type("hay a 2")
    assert (table.game.request.standards, table.game.request.moves) == (0, 0)
    table = Table(encounter(["bulwark"], distance=200))
    before = table.state()
    with pytest.raises(Refused, match="200 ft away"):
        table.game.act(Assault(power="Haymaker", targets=[1]), [Die(2)])
    assert table.state() == before
    table.type("hay a 2", "!")
    assert [roll["bonus"] for roll in table.rolls("accuracy")] == [9]


@pytest.mark.parametrize("line", ["hay a 2", "thrown a 2", "stomp a b 2 2", "trip a 2", "grab a 2"])
def test_with_no_map_nothing_is_out_of_a_players_range(line):
    table = Table(encounter(["bulwark"], [{"sheet": OGRE, "count": 2}], distance=100), "no map")
    shown = table.type("f", line, "f")
    assert table.game.events()[-1]["kind"] != "turn"
    assert table.rolls("accuracy") or table.rolls("maneuver")
    assert not re.search(r"\d ft|north|╭", shown)


def test_a_plain_move_asks_for_no_die():
    table = Table(encounter(["bulwark"], distance=25))
    table.type("close a")
    assert (table.awaited, table.game.request.moves) == ("turn 0", 0)


def hit(heroes=(EMBER,), **keys):
    table = villains_first(SURE, heroes=heroes, **keys)
    return table, table.type("basic A 5")


def test_reactions_to_a_hit_are_offered_beside_the_die():
    table, shown = hit([EMBER, "bulwark"])
    assert table.game.request.purpose == "resistance"
    assert "r1 Bulwark: Interpose for Ember | r2 Negate Attack (30)" in shown
    before = table.state()
    table.type("r2")
    assert (table.game.request.purpose, table.points("Ember")) == ("negate", 70)
    assert table.game.undo() and table.state() == before


def test_one_question_covers_every_answer_to_a_bad_roll():
    table, _ = hit()
    shown = table.type("2")
    assert re.search(r"Does Ember react\?.*Reroll.*Mitigate.*Recover", shown, re.DOTALL)
    assert "Staggered" in table.conditions("Ember")
    table.type("1", "15")
    assert "Staggered" not in table.conditions("Ember")
    assert (table.points("Ember"), table.awaited) == (70, "turn 1")


def test_a_hit_that_is_shrugged_off_asks_nothing_and_points_are_never_spent_unasked():
    table, _ = hit()
    table.type("15")
    assert (table.points("Ember"), table.awaited) == (100, "turn 1")


def test_a_miss_can_be_rerolled_from_the_next_prompt():
    table = Table()
    assert "r1 Reroll the attack on Ogre (40)" in table.type("a 2")
    table.type("r1")
    assert isinstance(table.game.request, Roll) and table.game.request.check.heroic == 10


def test_a_wild_total_is_asked_for_again():
    table = Table()
    assert "14=177" in table.type("injury a 177") and not table.rolls("accuracy")
    assert "14=177" in table.type("177") and not table.rolls("accuracy")
    table.type("14=177")
    assert table.rolls("accuracy")[0]["total"] == 177


@pytest.mark.parametrize("line", ["injury thug 17", "remove thug"])
def test_a_name_in_the_singular_that_fits_several_is_asked_about(line):
    table = Table(encounter(villains=[{"sheet": "Thug PL6 minion", "count": 4}]))
    before = table.state()
    assert "hich 'thug': Thug 1, Thug 2" in table.type(line)
    assert table.state() == before
