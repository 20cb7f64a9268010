import pytest

from engine.combat import snapshot
from engine.combat.lethality import SPARED
from engine.combat.modes import FULL, NONE
from engine.combat.repute import EVERY_STAT
from engine.combat.targeting import cover
from engine.core.traits import DEFENSE
from engine.rules.registry import all_rules
from tests.scripted import Scene, sheet

EDIT, INSPIRE = "turn: Edit Scene", "turn: Inspiration"


def scene_with(hero=None, foe=None, **keys):
    scene = Scene(hero, foe, **{"hero_points": 100, "distance": 30} | keys)
    choose = scene.table.choose

    def typing(request):
        answers = scene.table.answers
        if answers and answers[0].startswith(f"{request.kind}: ="):
            return request.read(answers.popleft().partition(": =")[2])
        return choose(request)

    scene.table.choose = typing
    return scene


def cover_of_hero(scene):
    foe = scene["Foe"]
    return cover(scene.fight, foe, foe.character.basic_attack(), foe.spot, scene["Hero"].spot)


@pytest.mark.rule("surge.edit-scene")
def test_edited_cover_is_real_survives_a_save_and_comes_once():
    scene = scene_with()
    assert cover_of_hero(scene) == NONE
    scene.turn("Hero", EDIT, "edit: duck behind", EDIT, "edit: Never mind")
    assert not any("duck" in label for label in scene.offered("edit", 1))
    loaded = scene_with()
    snapshot.load(loaded.fight, snapshot.dump(scene.fight), all_rules())
    assert (cover_of_hero(loaded), loaded.points("Hero")) == (FULL, 80)


def test_an_edited_hazard_strikes_the_foe_at_once():
    scene = scene_with()
    scene.turn("Hero", EDIT, "edit: gives way", dice=[1, 4])
    assert scene.check("resistance").dc == 11 + 8
    assert {"Dazed", "Restrained"} <= set(scene.conditions("Foe"))


def test_an_edited_tool_adds_force_for_three_turns():
    scene = scene_with(distance=5)
    scene.turn("Hero", EDIT, "edit: Just the thing")
    for dc in (23, 23, 21):
        scene.turn("Hero", "turn: Basic attack", dice=[11, 19])
        assert scene.check("resistance").dc == dc


def test_an_edit_can_open_a_wall_shelter_a_crowd_and_let_the_hero_out():
    scene = scene_with(walls={"start": [0, -80], "end": [0, 80]}, bystanders=2)
    edits = [
        answer for words in ("weak spot", "bystanders", "way out") for answer in (EDIT, f"edit: {words}")
    ]
    scene.turn("Hero", *edits, "turn: Flee by the way out")
    assert (scene.fight.zones, scene["Bystander 2"].out, scene["Hero"].out) == ([], "fled", "fled")
    assert scene.points("Hero") == 40


def test_a_vetoed_edit_costs_nothing_is_not_rolled_again_and_can_be_overruled():
    scene = scene_with()
    scene.turn("Hero", EDIT, "edit: =There is an anvil", dice=[6])
    assert (scene.points("Hero"), len(scene.fight.combatants)) == (100, 2)
    scene.turn("Hero", EDIT, "edit: =there is an ANVIL", "veto: Overrule")
    assert (scene.points("Hero"), scene.fight.combatants[-1].name) == (80, "an ANVIL")


def test_an_edit_in_words_can_supply_a_source():
    hero = sheet("Hero", powers={"Jet": "Attack (Ranged, Brutal 2; Source [Water])"}, measures={"range": 3})
    scene = scene_with(hero, surroundings="no water")
    for rule in scene["Hero"].kit.fight_starts:
        rule.fight_starts(scene.fight, scene["Hero"])
    scene.turn("Hero", EDIT, "edit: =there is water", dice=[7])
    assert [any("Jet" in label for label in scene.offered("turn", nth)) for nth in (0, 1)] == [False, True]


@pytest.mark.rule("fortune.temporal-edit")
def test_temporal_edit_is_never_vetoed_and_may_repeat():
    scene = scene_with(sheet("Hero", utilities=["Temporal Edit"]))
    scene.turn("Hero", EDIT, "edit: =an anvil", EDIT, "edit: =a piano")
    assert (scene.points("Hero"), len(scene.fight.combatants)) == (60, 4)


@pytest.mark.rule("fortune.augmented-edit")
def test_augmented_edit_keeps_the_points_for_the_scene():
    scene = scene_with(sheet("Hero", utilities=["Augmented Edit"]))
    scene.turn("Hero", EDIT, "edit: way out", EDIT, "edit: to throw", dice=[11])
    assert scene.points("Hero") == 80


def told(scene):
    return [event["what"] for event in scene.fight.log if event["kind"] == "insight"]


@pytest.mark.rule("surge.inspiration")
def test_inspiration_shows_a_weakness_then_the_weakest_stat_and_then_charges_nothing():
    phobia = {"name": "Fear of fire", "condition": "impaired"}
    scene = scene_with(foe=sheet("Foe", stats={"defense": 7}, complications=[phobia]), open_sheets=False)
    scene.turn("Hero", INSPIRE, "inspiration: Foe", INSPIRE, "inspiration: Foe", INSPIRE)
    first, second = told(scene)
    assert "Fear of fire" in first and "weakest in Defense 7" in second
    assert scene["Foe"].repute.facts & EVERY_STAT & 1 << DEFENSE
    assert scene.points("Hero") == 60


@pytest.mark.rule("fortune.augmented-inspiration")
def test_augmented_inspiration_answers_once_more_for_each_degree():
    foe = sheet("Foe", powers={"Zap": "Attack (Ranged)"})
    scene = scene_with(sheet("Hero", utilities=["Augmented Inspiration"]), foe, open_sheets=False)
    scene.turn("Hero", INSPIRE, "inspiration: Foe", dice=[11])
    assert (len(told(scene)), scene.points("Hero")) == (2, 80)


@pytest.mark.rule("fortune.temporal-inspiration")
def test_temporal_inspiration_sees_what_is_coming():
    hero = sheet("Hero", utilities=["Temporal Inspiration"])
    scene = scene_with(hero, fiat="escape", reinforcements=[{"sheet": sheet("Heavy")}])
    scene.turn("Hero", INSPIRE, "inspiration: Foe")
    assert told(scene) == ["may call on Heavy and will get away if beaten"]


@pytest.mark.parametrize(("spared", "out"), [(False, "dead"), (True, "")])
def test_a_killing_blow_leaves_a_spared_hero_out_cold(spared, out):
    scene = Scene(villains=sheet("Foe", stats={"force": 20}), lethality="gritty")
    if spared:
        scene.fight.notes[SPARED] = 1
    scene.turn("Foe", "turn: Basic attack", dice=[11, 2])
    assert (scene["Hero"].out, "Unconscious" in scene.conditions("Hero")) == (out, spared)
