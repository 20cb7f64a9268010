import pytest
from pydantic import ValidationError

from engine.combat.aftermath import close_scene
from engine.combat.rounds import step
from engine.combat.state import DRAW, HEROES, UNDECIDED, VILLAINS
from engine.core.ranks import ELITE, MAJOR
from tests.engine.test_edges import skilled, strike
from tests.scripted import Scene, sheet


def opened(scene, *answers, dice):
    """Plays everything up to the first turn, and returns the order."""
    fight = scene.fight
    fight.order, fight.round = [], 0
    scene.script(dice, answers)
    step(fight)
    scene.used_up()
    return [fight.combatants[at].name for at in fight.order]


def two(name, **keys):
    return [sheet(f"{name} A", **keys), sheet(f"{name} B")]


def test_a_first_strike_goes_first_whatever_the_dice():
    assert opened(Scene(first_strike="villains"), dice=[20, 1]) == ["Foe", "Hero"]


def test_only_one_side_can_start_a_fight():
    with pytest.raises(ValidationError, match="only one side starts a fight"):
        Scene(surprise="heroes", conversation="villains")


def test_grouped_initiative_is_one_roll_a_side_with_the_average_modifier():
    scene = Scene(two("Hero", skills={"prowess": 10}), two("Foe"), initiative="grouped")
    assert opened(scene, dice=[6, 12]) == ["Foe A", "Foe B", "Hero A", "Hero B"]
    assert scene.check("initiative").modifier == 5
    scene.script()
    step(scene.fight)
    assert [label for label in scene.offered("turn") if "Wait" in label] == ["Wait until after Foe B"]


def test_partly_grouped_initiative_splits_the_heroes_round_the_villains():
    scene = Scene(two("Hero"), two("Foe"), initiative="partial")
    assert opened(scene, dice=[3, 18, 10]) == ["Hero B", "Foe A", "Foe B", "Hero A"]


@pytest.mark.rule("opening.surprise")
def test_surprise_gives_points_and_conditions_for_the_first_round_only():
    scene = Scene(two("Hero"), two("Foe"), surprise="heroes")
    assert opened(scene, dice=[15, 8, 10, 5, 2, 1, 20, 19])[:2] == ["Hero A", "Hero B"]
    assert [scene.points(name) for name in ("Hero A", "Hero B")] == [40, 0]
    assert [strike(scene, name, "Foe A").hit_dc() for name in ("Hero A", "Hero B")] == [19, 21]
    assert scene.conditions("Foe A") == {"Vulnerable": 1}
    assert scene.conditions("Foe B") == {"Vulnerable": 1, "Dazed": 1}
    scene.end_round("Foe B")
    assert (scene.points("Hero A"), scene.conditions("Foe B")) == (0, {})


def test_the_free_points_are_spent_before_a_heros_own():
    scene = Scene(surprise="heroes", hero_points=50)
    opened(scene, dice=[15, 20, 5, 6])
    scene.end_round("Hero", "turn: at Foe", "turn: another standard", dice=[2])
    assert scene.points("Hero") == 50


def test_uncanny_dodge_is_dazed_by_surprise_but_not_vulnerable():
    scene = Scene(villains=sheet("Foe", advantages=["Uncanny Dodge"]), surprise="heroes")
    opened(scene, dice=[15, 2, 5, 6])
    assert scene.conditions("Foe") == {"Dazed": 1}


@pytest.mark.rule("stance.on-guard")
@pytest.mark.parametrize(("die", "first"), [(11, "Foe"), (9, "Hero")])
def test_on_guard_meets_an_ambush_with_a_plain_roll(die, first):
    scene = Scene(villains=sheet("Foe", stance="On Guard"), surprise="heroes")
    assert opened(scene, dice=[10, die])[0] == first


@pytest.mark.rule("sense.danger-sense")
def test_danger_sense_is_never_caught_and_shares_automatic_initiative():
    scene = Scene(villains=sheet("Foe", utilities=["Danger Sense"]), surprise="heroes")
    assert opened(scene, dice=[19, 5, 6]) == ["Foe", "Hero"]
    assert scene.conditions("Foe") == {}


@pytest.mark.rule("advantage.seize-initiative")
def test_seize_initiative_is_bought_after_the_roll():
    scene = Scene(sheet("Hero", advantages=["Seize Initiative"]), hero_points=25)
    assert opened(scene, "seize: Seize", dice=[1, 20]) == ["Hero", "Foe"]
    assert scene.points("Hero") == 5


@pytest.mark.rule("stance.lets-talk")
def test_lets_talk_adds_persuasion_and_gets_one_word_in_first():
    hero = sheet("Hero", skills={"persuasion": 10}, stance="Let's Talk")
    scene = Scene(hero, conversation="villains", first_strike="villains")
    assert opened(scene, "opening word: Win over Foe", dice=[5, 14, 10]) == ["Hero", "Foe"]
    assert scene.conditions("Foe") == {"Weakened": 1}
    assert len(scene.offered("opening word", 1)) <= 1


@pytest.mark.rule("skill-action.disturb")
def test_a_disturbed_foe_gets_0_on_initiative():
    scene = Scene(conversation="heroes")
    assert opened(scene, "talk: Disturb Foe", dice=[11, 1]) == ["Hero", "Foe"]
    scene.turn("Hero")
    assert not any("Disturb" in label for label in scene.offered("turn"))


@pytest.mark.rule("skill-edge.persuasion")
@pytest.mark.parametrize(("side", "felt"), [("villains", {"Impaired": 1, "Weakened": 1}), ("heroes", {})])
def test_a_persuasion_edge_punishes_only_those_who_start_the_fight(side, felt):
    scene = Scene(skilled(persuasion=5), conversation=side)
    words = (["talk: pass"] if felt else []) + ["talk: Outclass with Persuasion"]
    order = opened(scene, *words, dice=[12, 1] + ([] if felt else [20]))
    assert (order[0], scene.conditions("Foe")) == ("Hero" if felt else "Foe", felt)


@pytest.mark.rule("skill-action.parley")
def test_a_parley_that_holds_for_a_round_ends_the_fight():
    scene = Scene()
    scene.turn("Hero", "turn: Parley", dice=[11])
    scene.turn("Foe", "answer: Hold")
    assert scene.offered("turn") == []
    scene.turn("Hero", "peace: Stop")
    assert scene.fight.winner == DRAW


def test_breaking_a_parley_gives_the_other_side_a_critical_bonus():
    scene = Scene()
    scene.turn("Hero", "turn: Parley", dice=[16])
    scene.turn("Foe", "answer: Break")
    scene.turn("Hero", "turn: at Foe", dice=[12, 19])
    assert scene.check("accuracy").degrees(12) == 2
    assert not any("Parley" in label for label in scene.offered("turn"))


def test_those_who_held_their_fire_act_at_once_if_the_callers_side_attacks():
    scene = Scene([sheet("Hero"), sheet("Ally")])
    scene.turn("Hero", "turn: Parley", dice=[11])
    scene.turn("Foe", "answer: Hold")
    scene.turn("Ally", "turn: at Foe", dice=[2])
    assert scene.fight.queue[-1] == scene["Foe"].index


def test_attacking_again_after_the_talks_meets_an_edge_and_a_bonus():
    scene = Scene()
    scene.turn("Hero", "turn: Parley", dice=[16])
    scene.turn("Foe", "answer: Hold")
    scene.turn("Hero", "peace: Attack again")
    assert scene.fight.winner == UNDECIDED
    assert scene.conditions("Foe") == {"Disabled": 1, "Crippled": 1}
    assert strike(scene, "Hero", "Foe").accuracy_bonus() == 12


def test_a_failed_parley_can_be_taken_up_later():
    scene = Scene()
    scene.turn("Hero", "turn: Parley", dice=[5])
    scene.turn("Hero", "reconsider: Offer")
    scene.turn("Foe", "answer: Hold")
    scene.turn("Hero")
    assert scene.fight.winner == DRAW


def test_a_player_may_parley_at_a_stalemate():
    scene = Scene()
    scene.fight.round = 50
    scene.end_round("Foe", "last word: Offer", dice=[11])
    assert "truce" in scene.fight.notes


@pytest.mark.rule("skill-action.terrorize")
def test_a_beaten_foe_can_be_terrorized_down_a_rank_once():
    scene = Scene(villains=[sheet("Foe"), sheet("Other")])
    scene.give("Foe", "Stunned")
    scene.turn("Hero", "turn: Terrorize Foe", dice=[10, 10])
    assert scene["Foe"].rank == ELITE
    scene.turn("Hero")
    assert not any("Terrorize" in label for label in scene.offered("turn"))


@pytest.mark.worked(49)
def test_a_hero_who_buys_off_terror_at_once_is_40_points_down():
    scene = Scene([sheet("Hero"), sheet("Ally")], hero_points=100)
    scene.give("Hero", "Stunned")
    scene.turn("Foe", "turn: Terrorize Hero", "terror: Throw off", dice=[10, 10])
    assert (scene.points("Hero"), scene["Hero"].rank) == (60, MAJOR)


def test_terror_comes_back_in_the_next_fight_with_that_villain():
    villain = skilled("Foe", intimidation=10)
    lost = Scene(villains=villain)
    lost.give("Hero", "Stunned")
    lost.fight.winner = VILLAINS
    lost.script([10, 10])
    close_scene(lost.fight)
    for foe, rank, points in [(villain, ELITE, 40), (sheet("Other"), MAJOR, 0)]:
        scene = Scene(villains=foe)
        scene["Hero"].marks = lost["Hero"].marks.copy()
        opened(scene, dice=[5, 6])
        assert (scene["Hero"].rank, scene.points("Hero")) == (rank, points)


@pytest.mark.rule("terror.dread")
def test_a_terrorized_villain_stays_so_until_it_wins():
    hero = skilled("Hero", intimidation=10)
    won = Scene(hero)
    won.give("Foe", "Stunned")
    won.fight.winner = HEROES
    won.script([10, 10], ["gloat: Terrorize Foe"])
    close_scene(won.fight)
    again = Scene(hero, [sheet("Foe"), sheet("Other")])
    again["Hero"].marks = won["Hero"].marks.copy()
    opened(again, dice=[5, 6, 7])
    assert (again["Foe"].rank, again["Other"].rank) == (ELITE, MAJOR)
    again.fight.winner = VILLAINS
    close_scene(again.fight)
    assert again["Hero"].marks == []
