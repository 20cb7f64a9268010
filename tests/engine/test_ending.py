import pytest

from engine.combat.aftermath import close_scene
from engine.combat.conditions import EPISODE, ROUND
from engine.combat.state import DRAW, HEROES, UNDECIDED, VILLAINS
from tests.scripted import Scene, sheet

IMMUNE = {"utilities": ["Standard Immunity (Total Resistance; Physical)"]}


def mirror(hero=None, foe=None, **keys):
    return Scene(sheet("Hero", **hero or {}), sheet("Foe", **foe or hero or {}), **keys)


@pytest.mark.parametrize(
    ("condition", "cause", "down"),
    [
        ("Staggered", {}, False),
        ("Stunned", {}, True),
        ("Impotent", {"duration": EPISODE}, True),
        ("Controlled", {}, True),
        ("Powerless", {}, True),
        ("Stunned", {"duration": ROUND}, False),
        ("Critical", {}, False),
    ],
)
def test_tier_3_for_a_scene_or_longer_is_down(condition, cause, down):
    scene = Scene()
    scene.give("Hero", condition, **cause)
    assert scene["Hero"].health.down == down


@pytest.mark.parametrize(
    ("condition", "supernatural", "down"),
    [
        ("Neutralized", [], False),
        ("Neutralized", ["defense"], False),
        ("Neutralized", ["force"], True),
        ("Neutralized", ["accuracy"], True),
        ("Incompetent", [], True),
        ("Incompetent", ["accuracy", "force"], False),
    ],
)
def test_losing_traits_is_down_only_if_accuracy_or_force_goes(condition, supernatural, down):
    scene = Scene(sheet("Hero", supernatural=supernatural))
    scene.give("Hero", condition)
    assert scene["Hero"].health.down == down


@pytest.mark.parametrize(("loser", "other", "winner"), [("Foe", "Hero", HEROES), ("Hero", "Foe", VILLAINS)])
def test_a_side_loses_once_it_is_still_down_after_its_own_turn(loser, other, winner):
    scene = Scene()
    scene.give(loser, "Stunned")
    scene.end_round(other)
    assert scene.fight.winner == UNDECIDED
    scene.turn(loser)
    assert scene.fight.winner == winner


def test_the_down_still_do_what_their_conditions_allow():
    scene = Scene()
    scene.give("Hero", "Helpless")
    scene.turn("Hero", "turn: attack at Foe", dice=[11, 10])
    assert "Dazed" in scene.conditions("Foe")


def test_a_surge_can_bring_the_last_hero_back_before_the_side_loses():
    scene = Scene(hero_points=40)
    scene.give("Hero", "Stunned", source="Foe")
    scene.turn("Hero", "turn: Recover")
    assert scene.fight.winner == UNDECIDED


@pytest.mark.rule("action.surrender")
def test_a_side_fights_on_until_its_last_member_is_down_or_out():
    scene = Scene(villains=[sheet("Foe"), sheet("Other")])
    scene.give("Foe", "Stunned")
    scene.turn("Foe")
    assert scene.fight.winner == UNDECIDED
    scene.turn("Other", "turn: Surrender")
    assert scene.fight.winner == HEROES


def test_death_ends_the_fight_without_another_turn():
    scene = Scene(sheet("Hero", stats={"force": 20}), lethality="gritty")
    scene.turn("Hero", "turn: attack at Foe", dice=[11, 2])
    assert scene.fight.winner == HEROES


def test_leaving_the_field_is_fleeing():
    scene = Scene(width=100, depth=100)
    scene.turn("Hero", "turn: Run for the edge", "turn: Flee", dice=[1, 1])
    assert "Flee the fight" not in scene.offered("turn")
    assert (scene["Hero"].out, scene.fight.winner) == ("fled", VILLAINS)


@pytest.mark.parametrize(("number", "winner"), [(49, UNDECIDED), (50, DRAW)])
def test_a_fight_is_a_stalemate_after_round_50(number, winner):
    scene = Scene()
    scene.fight.round = number
    scene.end_round("Foe")
    assert scene.fight.winner == winner


@pytest.mark.parametrize(
    ("hero", "foe", "winner"),
    [
        (IMMUNE, IMMUNE, DRAW),
        (IMMUNE, {"stats": {}}, UNDECIDED),
        (IMMUNE | {"powers": {"Zap": "Attack (Energy)"}}, IMMUNE, UNDECIDED),
        ({"stats": {"accuracy": 0, "defense": 20}}, None, DRAW),
        ({"stats": {"accuracy": 5, "defense": 14}}, None, UNDECIDED),
        ({"stats": {"force": 0, "resistance": 30}}, None, DRAW),
    ],
)
def test_a_stalemate_comes_as_soon_as_neither_side_can_affect_the_other(hero, foe, winner):
    scene = mirror(hero, foe)
    scene.end_round("Foe")
    assert scene.fight.winner == winner


def test_there_is_no_stalemate_while_hero_points_could_buy_a_hit():
    scene = mirror({"stats": {"accuracy": 5, "defense": 19}}, hero_points=40)
    scene.end_round("Foe")
    assert scene.fight.winner == UNDECIDED


def test_there_is_no_stalemate_while_a_critical_hit_could_bruise():
    scene = mirror({"stats": {"resistance": 28}})
    scene.turn("Hero", "turn: attack at Foe", "critical: Hit harder", dice=[20, 1])
    assert "Bruised" in scene.conditions("Foe")
    scene = mirror({"stats": {"resistance": 28}})
    scene.end_round("Foe")
    assert scene.fight.winner == UNDECIDED


@pytest.mark.parametrize(("winner", "award"), [(HEROES, 50), (DRAW, 50), (VILLAINS, 100)])
def test_every_player_gets_half_the_villain_points_or_all_after_a_defeat(winner, award):
    scene = Scene([sheet("Hero"), sheet("Friend")], hero_points=50, villain_points=100)
    scene.fight.winner = winner
    close_scene(scene.fight, 100)
    assert scene.points("Hero") == scene.points("Friend") == 50 + award


def test_a_player_with_two_heroes_is_paid_once():
    scene = Scene([{"sheet": sheet(name), "player": "Sam"} for name in ("Hero", "Friend")])
    scene["Hero"].seat.purse.owed = 40
    close_scene(scene.fight, 100)
    assert (scene.points("Hero"), scene["Hero"].seat.purse.owed) == (90, 0)


def test_a_guard_does_not_outlast_the_scene():
    scene = Scene()
    scene.turn("Hero", "turn: Defend", dice=[19])
    close_scene(scene.fight)
    assert scene["Hero"].marks == []
