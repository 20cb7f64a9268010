import pytest
from pydantic import ValidationError

from engine.combat.aftermath import close_scene
from engine.combat.conditions import EPISODE
from engine.combat.state import HEROES, UNDECIDED
from engine.sheets.sheet import Sheet
from tests.scripted import Scene, sheet

STRIKE = "turn: Basic attack at Foe"


def against(*utilities, hero=None, **keys):
    return Scene(hero, sheet("Foe", utilities=list(utilities)), **keys)


@pytest.mark.rule("immunity.condition-immunity")
def test_condition_immunity_mutes_a_condition_that_still_worsens():
    scene = against("Condition Immunity (Dazed)")
    scene.turn("Hero", STRIKE, dice=[11, 10])
    assert "Dazed" in scene.conditions("Foe")
    assert scene["Foe"].health.status.has_move
    scene.turn("Hero", STRIKE, dice=[11, 10])
    assert not scene["Foe"].health.status.has_standard


@pytest.mark.rule("immunity.condition-immunity")
def test_an_ignored_tier_3_is_not_down_but_still_bites_inside_a_tier_4():
    scene = against("Condition Immunity (Stunned)")
    scene.give("Foe", "Stunned")
    assert not scene["Foe"].health.down
    scene.give("Foe", "Unconscious")
    assert scene["Foe"].health.down and scene["Foe"].health.status.stunned


def test_condition_immunity_goes_with_the_rest_of_the_supernatural_traits():
    scene = against("Condition Immunity (Dampened)")
    scene.give("Foe", "Dampened", 2)
    assert scene["Foe"].health.force == 10
    scene.give("Foe", "Neutralized")
    assert scene["Foe"].health.force == 8


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"utilities": ["Condition Immunity (Bruised)"]}, "other than Bruised"),
        ({"utilities": ["Condition Immunity (Unconscious)"]}, "tier 0 to 3"),
        ({"utilities": ["Condition Immunity (Dazd)"]}, "Did you mean 'dazed'"),
        ({"utilities": ["Condition Immunity"]}, "name one condition"),
        ({"utilities": ["Critcal Immunity"]}, "Did you mean 'Critical Immunity'"),
    ],
)
def test_a_badly_written_immunity_is_refused(keys, message):
    with pytest.raises(ValidationError, match=message):
        Sheet.model_validate(sheet("Foe", **keys))


@pytest.mark.rule("immunity.critical-immunity")
def test_critical_immunity_leaves_only_the_bonus_on_the_check():
    scene = against("Critical Immunity")
    scene.turn("Hero", STRIKE, dice=[20, 10])
    assert scene.offered("critical") == []
    assert scene.conditions("Foe") == {"Bruised": 3, "Tagged": 3, "Dazed": 1}


@pytest.mark.rule("immunity.critical-immunity")
def test_critical_immunity_spares_the_second_roll_against_lethal_damage():
    scene = against("Critical Immunity", lethality="gritty")
    scene.turn("Hero", STRIKE, dice=[11, 1])
    assert "Wounded" in scene.conditions("Foe")


@pytest.mark.rule("immunity.defiance")
@pytest.mark.parametrize(("attacked", "left"), [(False, "Stunned"), (True, "Staggered")])
def test_defiance_recovers_at_half_rate_or_double_once_attacked(attacked, left):
    scene = against("Defiance")
    scene.give("Foe", "Stunned")
    if attacked:
        scene.turn("Hero", STRIKE, dice=[1])
    scene.turn("Foe", dice=[6])
    assert [(held.kind.name, held.progress) for held in scene["Foe"].health.conditions] == [
        (left, 0 if attacked else 5)
    ]


@pytest.mark.rule("immunity.defiance")
def test_defiance_has_three_turns_to_rise_and_no_check_at_tier_4():
    scene = against("Defiance")
    scene.give("Foe", "Unconscious")
    winners = []
    for _ in range(3):
        scene.turn("Foe")
        winners.append(scene.fight.winner)
    assert winners == [UNDECIDED, UNDECIDED, HEROES]


@pytest.mark.rule("immunity.instant-escape")
def test_instant_escape_ends_holds_before_the_maneuver_is_rolled():
    scene = against("Instant Escape")
    scene.turn("Hero", "turn: Grab Foe", dice=[15, 1])
    assert scene.conditions("Foe") == {"Restrained": 1}
    scene.turn("Foe", "turn: Back away", dice=[1])
    assert scene.conditions("Foe") == {}
    assert scene["Foe"].spot.distance(scene["Hero"].spot) > 30


@pytest.mark.rule("immunity.maneuver-immunity")
@pytest.mark.parametrize("maneuver", ["Trip", "Grab"])
def test_maneuver_immunity_foils_maneuvers_and_immobilized_but_not_attacks(maneuver):
    scene = against("Maneuver Immunity", hero=sheet("Hero", powers={"Shove": "Attack (Contact/Positional)"}))
    scene.turn("Hero", f"turn: {maneuver} Foe", dice=[15])
    scene.turn("Hero", "turn: Shove at Foe", dice=[11, 19])
    scene.give("Foe", "Immobilized")
    assert scene.conditions("Foe") == {"Tagged": 1, "Immobilized": 1}
    assert scene["Foe"].health.speed == 30


def test_a_critical_hit_is_a_plain_one_on_an_immune_interposer():
    scene = Scene(villains=[sheet("Foe"), sheet("Guard", utilities=["Critical Immunity"])], distance=3)
    scene.turn("Hero", STRIKE, "interpose: Interpose", dice=[20, 15, 19])
    assert scene.check("resistance").dc_critical == 0


def test_defiance_does_not_halve_the_recovery_at_the_end_of_a_scene():
    scene = Scene(sheet("Hero", utilities=["Defiance"]))
    scene.give("Hero", "Stunned", duration=EPISODE)
    scene.script([20])
    close_scene(scene.fight)
    assert scene.conditions("Hero") == {"Staggered": 1}


@pytest.mark.rule("immunity.instant-escape")
def test_instant_escape_from_an_immobilizing_grab_leaves_the_maneuver_to_spend():
    scene = against("Instant Escape", hero=sheet("Hero", measures={"strength": 5}))
    scene.turn("Hero", "turn: Grab Foe", dice=[15, 1])
    scene.turn("Foe", "turn: Escape", "maneuver: Back away", dice=[1])
    assert scene["Foe"].spot.distance(scene["Hero"].spot) > 30


@pytest.mark.rule("immunity.maneuver-immunity")
def test_no_attack_knocks_the_maneuver_immune_prone():
    scene = against(
        "Maneuver Immunity", hero=sheet("Hero", powers={"Sweep": "Attack (Prone/Staggered/Stunned/Lost)"})
    )
    scene.turn("Hero", "turn: Sweep at Foe", dice=[11, 10])
    assert scene.conditions("Foe") == {"Bruised": 1, "Tagged": 1}
