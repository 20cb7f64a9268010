import pytest

from ai.agents.utility import Utility
from engine.combat.conditions import ADVENTURE, EPISODE, INDEFINITE
from engine.combat.hooks import RuleError
from engine.combat.lethality import die
from engine.combat.turn import OWN_TURN, Turn
from engine.rules.notation.reading import read
from solo.narration import narrate
from tests.scripted import Scene, sheet


def ward(power=None, **keys):
    medic = sheet("Hero", skills={"treatment": 10}, powers={"Mend": power} if power else {}, **keys)
    return Scene([medic, sheet("Ally"), sheet("Other")])


def offered(scene, words):
    scene.turn("Hero")
    return [label for label in scene.offered("turn") if words in label]


@pytest.mark.rule("skill-action.aid-recovery")
@pytest.mark.parametrize(("die", "bonus"), [(5, 0), (6, 2), (16, 5)])
def test_aid_recovery_boosts_the_next_tenacity_check(die, bonus):
    scene = ward()
    scene.give("Ally", "Bruised", 9)
    scene.turn("Hero", "turn: Aid Recovery: Ally", dice=[die])
    for expected in (bonus, 0):
        scene.turn("Ally", dice=[1])
        assert scene.check("tenacity").circumstance == expected


@pytest.mark.rule("skill-action.speed-recovery")
def test_speed_recovery_gives_a_point_per_point_of_success_and_is_harder_without_tools():
    scene = ward()
    scene.give("Ally", "Bruised", 3)
    scene.turn("Hero", "turn: Speed Recovery: Ally", dice=[16])
    assert scene.check("speed recovery").dc == 21
    assert scene.conditions("Ally") == {"Bruised": 2}


def test_a_stance_and_the_patients_attackers_raise_the_dc():
    scene = ward(stance="Defiant")
    scene.give("Ally", "Bruised")
    scene["Ally"].pressure = 18
    scene.turn("Hero", "turn: Speed Recovery: Ally", dice=[2])
    assert scene.check("speed recovery").dc == 18 - 5 + 10 + 5


@pytest.mark.rule("skill-action.stabilize")
def test_stabilize_leaves_the_dying_treated():
    scene = ward()
    scene.give("Ally", "Dying", origin="story")
    scene.turn("Hero", "turn: Stabilize: Ally", dice=[16])
    assert scene.conditions("Ally") == {"Dying": 1, "Treated": 1}
    scene.turn("Ally")


def test_spare_degrees_buy_stable_and_then_undo_failures():
    scene = ward("Healing (Simple [Tools])")
    scene.give("Ally", "Dying", origin="story")
    scene["Ally"].death_failures = 2
    scene.turn("Hero", "turn: to Stabilize", dice=[16])
    assert (scene.conditions("Ally"), scene["Ally"].death_failures) == ({"Dying": 1, "Stable": 1}, 2)


def test_the_critical_need_tools_twice_as_badly():
    scene = ward("Healing (Simple [Tools])")
    scene.give("Ally", "Critical", origin="story")
    scene["Ally"].death_checks = 1
    scene.turn("Hero", "turn: to Stabilize", dice=[2])
    assert scene.check("stabilize").dc == 16 + 2 + 10


@pytest.mark.rule("skill-action.revive")
def test_revive_works_the_dc_down_and_leaves_conditions_indefinite():
    scene = ward("Healing")
    scene.give("Ally", "Broken")
    die(scene.fight, scene["Ally"])
    scene.turn("Hero", "turn: Revive: Ally", dice=[16])
    assert offered(scene, "Revive") == []
    scene.fight.round += 1
    scene.turn("Hero", "turn: Revive: Ally", dice=[16])
    assert scene["Ally"].present()
    assert [held.cause.duration for held in scene["Ally"].health.conditions] == [INDEFINITE]
    scene.turn("Hero", "turn: to Revive", dice=[16])
    assert [held.cause.duration for held in scene["Ally"].health.conditions] == [ADVENTURE]


def test_delay_costs_five_a_round_and_a_bad_failure_is_final():
    scene = ward()
    die(scene.fight, scene["Ally"])
    scene.fight.round += 1
    scene.turn("Hero", "turn: Revive: Ally", dice=[9])
    assert scene.check("revive").modifier == 5
    scene.fight.round += 1
    assert offered(scene, "Revive") == []


@pytest.mark.rule("effect.healing")
def test_healing_treats_everyone_in_its_area():
    scene = ward("Healing (Simple [Tools], Burst Area)")
    for name in ("Ally", "Other"):
        scene.give(name, "Bruised", 3)
    labels = offered(scene, "Mend, to Speed Recovery")
    scene.turn("Hero", f"turn: {max(labels, key=len)}", dice=[11, 6])
    assert [scene.conditions(name) for name in ("Ally", "Other")] == [{"Bruised": 1}, {"Bruised": 2}]


@pytest.mark.rule("extra.simple")
def test_simple_lessens_movement_so_that_restraints_do_not_matter():
    scene = Scene(sheet("Hero", powers={"Jab": "Attack (Simple)"}))
    scene.give("Hero", "Restrained", origin="story")
    scene.turn("Hero", "turn: Jab at Foe", dice=[2])
    assert scene.check("accuracy").modifier == 10


def test_simple_must_name_real_requirements():
    with pytest.raises(RuleError, match="not a requirement"):
        read("Healing (Simple [Toils])")


@pytest.mark.rule("extra.augmented")
def test_augmented_healing_reaches_an_episodes_conditions_once():
    scene = ward("Healing (Simple [Tools], Augmented)")
    scene.give("Ally", "Bruised", 3, duration=EPISODE)
    scene.turn("Hero", "turn: to Speed Recovery", dice=[6])
    assert scene.conditions("Ally") == {"Bruised": 2}
    assert offered(scene, "Speed Recovery") == []


@pytest.mark.parametrize(("power", "count"), [("Healing", 0), ("Healing (Affects Objects)", 1)])
def test_only_affects_objects_heals_an_object(power, count):
    scene = Scene(
        [sheet("Hero", skills={"treatment": 10}, powers={"Mend": power}), sheet("Ally", tags=["object"])]
    )
    scene.give("Ally", "Bruised")
    assert len(offered(scene, "Speed Recovery")) == count


def test_the_ai_heals_when_that_is_worth_more_than_an_attack():
    medic = sheet("Hero", skills={"treatment": 15}, powers={"Mend": "Healing (Simple [Tools])"})
    scene = Scene([medic, sheet("Ally")])
    scene.give("Ally", "Stunned")
    turn = Turn(OWN_TURN, scene.fight, scene["Hero"], 1, 0)
    assert Utility().explain(turn)[0].option.label() == "Mend, to Speed Recovery: Ally"


@pytest.mark.parametrize(("powers", "first"), [({"Mend": "Healing (Simple 2 [Tools])"}, "Ally"), ({}, "Foe")])
def test_the_ai_walks_to_a_patient_whom_it_could_save(powers, first):
    medic = sheet("Hero", skills={"treatment": 5}, powers=powers)
    scene = Scene([medic, {"sheet": sheet("Ally"), "at": [-25, 0]}], distance=10)
    scene.give("Ally", "Critical")
    scene["Ally"].death_failures = 2
    turn = Turn(OWN_TURN, scene.fight, scene["Hero"], 1, 1)
    assert Utility().explain(turn)[0].option.target.name == first


def test_a_success_by_no_points_heals_nothing_and_can_be_told():
    scene = ward()
    scene.give("Ally", "Bruised")
    scene.turn("Hero", "turn: Speed Recovery: Ally", dice=[11])
    assert scene.conditions("Ally") == {"Bruised": 1} and narrate(scene.fight.log)
