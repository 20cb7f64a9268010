import pytest

from engine.combat.hooks import RuleError
from engine.combat.modes import FULL, NONE, PARTIAL, TOTAL
from engine.combat.rounds import run
from engine.combat.sight import concealment
from engine.combat.state import DRAW
from engine.combat.targeting import cover
from engine.combat.terrain import barrier_on
from engine.rules.notation.pricing import price
from engine.rules.notation.reading import read
from engine.rules.objects.creations import box_fits, highest_wall, longest_wall, widest_dome
from tests.engine.test_walls import hand_to_the_ai, targets
from tests.scripted import Scene, sheet

WALL = "turn: an opaque wall against Foe"
CAGE = "turn: a transparent cage round Foe"


def maker(extras="Augmented", foe=None, distance=20, **powers):
    hero = sheet("Hero", powers={"Ice": f"Create ({extras})"} | powers)
    return Scene(hero, foe, distance=distance)


def shielding(scene, attacker="Foe", target="Hero"):
    """The target's cover and concealment."""
    one, other = scene[attacker], scene[target]
    return (
        cover(scene.fight, one, one.character.powers[-1].whole, one.spot, other.spot),
        concealment(scene.fight, one, one.spot, other, other.spot),
    )


def barred(scene, name="Foe"):
    return barrier_on(scene.fight, scene["Foe"].spot, scene["Hero"].spot, scene[name]) is not None


@pytest.mark.worked(71)
def test_a_box_may_trade_one_side_for_another():
    assert box_fits(3, [60, 60, 60]) and box_fits(3, [20, 60, 100])
    assert not box_fits(3, [20, 60, 101])


def test_sizes_go_by_force_and_area():
    assert (longest_wall(10), highest_wall(10), widest_dome(10)) == (900, 60, 120)
    assert (longest_wall(0, 1), highest_wall(0, 1), widest_dome(0, 1)) == (60, 30, 30)


@pytest.mark.rule("effect.create", "option.create-providing-cover", "option.create-providing-concealment")
def test_a_wall_is_partial_while_it_forms_and_total_from_the_next_turn():
    scene = maker("Opaque")
    scene.turn("Hero", WALL)
    assert (shielding(scene), barred(scene)) == ((PARTIAL, PARTIAL), False)
    scene.turn("Hero")
    assert shielding(scene) == (TOTAL, TOTAL)
    assert scene["Hero's wall"].health.resistance == 10


def test_a_selective_wall_gives_only_full_cover_and_none_against_its_maker():
    scene = maker("Augmented, Selective")
    scene.turn("Hero", WALL)
    assert (shielding(scene), barred(scene)) == ((FULL, FULL), True)
    assert (shielding(scene, "Hero", "Foe"), barred(scene, "Hero")) == ((NONE, NONE), False)


def test_a_barricade_covers_only_its_maker():
    scene = maker()
    scene.turn("Hero", "turn: barricade")
    assert (shielding(scene), shielding(scene, "Hero", "Foe")) == ((FULL, NONE), (NONE, NONE))


@pytest.mark.rule("option.create-blocking-movement")
@pytest.mark.parametrize(("die", "trapped"), [(10, True), (11, False)])
def test_a_foe_may_dive_out_of_a_cage(die, trapped):
    scene = maker("Augmented, Ranged")
    scene.turn("Hero", CAGE, "slip out: Dive", dice=[die])
    assert (barred(scene), scene["Foe"].owes_move) == (trapped, not trapped)


def test_it_vanishes_when_it_is_not_kept_up():
    scene = maker()
    scene.turn("Hero", WALL)
    scene.give("Hero", "Stunned", origin="story")
    scene.turn("Hero")
    assert (barred(scene), scene["Hero's wall"].out) == (False, "gone")


def test_it_can_be_breached_mended_and_dismissed():
    scene = maker(distance=8)
    scene.turn("Hero", WALL)
    scene.turn("Foe", "turn: Basic attack at Hero's wall", dice=[11, 10])
    assert shielding(scene)[0] == FULL
    scene.turn("Hero", "turn: mend")
    assert shielding(scene)[0] == TOTAL
    scene.turn("Hero", "turn: Dismiss")
    assert shielding(scene)[0] == NONE


def test_a_gas_only_conceals_and_a_liquid_can_be_swum():
    scene = maker("Augmented, Gaseous")
    scene.turn("Hero", "turn: cloud against Foe")
    assert (shielding(scene), barred(scene)) == ((NONE, TOTAL), False)
    scene = maker("Augmented, Liquid, Transparent", distance=30)
    scene.turn("Hero", "turn: wall against Foe")
    scene.turn("Foe", "turn: Move 30 ft west", dice=[15])
    assert (scene.check("maneuver").dc, scene["Foe"].spot.x) == (16, 15)


def test_traits_are_paid_for_and_given_to_the_object():
    text = "Augmented, Traits [Resistance +2]"
    assert price(read(f"Create ({text})")[0]).pp == 20 + 10 + 20
    scene = maker(text)
    scene.turn("Hero", WALL)
    assert scene["Hero's wall"].health.resistance == 12


@pytest.mark.parametrize(("rank", "dice"), [(1, [10]), (2, [19])])
def test_affects_insubstantial_makes_it_block_phasing(rank, dice):
    foe = sheet("Foe", powers={"Ray": "Attack (Flash; Ranged, Phasing)"})
    scene = maker(f"Augmented, Affects Insubstantial {rank}", foe)
    scene.turn("Hero", WALL)
    scene.turn("Foe", "turn: Ray at Hero", dice=dice)
    assert scene.check("wall projection").dc == [21, 30][rank - 1]


@pytest.mark.rule("option.create-attacking")
def test_an_augmented_weapon_attacks_at_once_with_the_powers_extras():
    scene = maker("Augmented, Ranged")
    scene.turn("Hero", "turn: make a weapon", "wield: Ice weapon at Foe", dice=[15, 10])
    assert "Dazed" in scene.conditions("Foe")


def test_any_other_weapon_takes_a_round_and_can_use_special_attacks():
    scene = maker("Ranged", Jab="Attack (Injury Tree)")
    scene.turn("Hero", "turn: make a weapon")
    assert not any("Ice weapon at" in label for label in scene.offered("turn", 1))
    scene.turn("Hero", "turn: Ice weapon as Jab at Foe", dice=[15, 10])
    assert "Injured" in scene.conditions("Foe")


@pytest.mark.rule("option.create-dropping")
def test_a_weight_falls_on_everyone_under_it():
    scene = maker(foe={"sheet": sheet("Foe"), "count": 2})
    scene.turn("Hero", "turn: drop a weight on Foe 1/2", dice=[15, 10, 15, 10])
    assert "Dazed" in scene.conditions("Foe 1") and "Dazed" in scene.conditions("Foe 2")


@pytest.mark.parametrize(("moves", "dice"), [(False, [1]), (True, [])])
def test_a_slow_weight_misses_whoever_has_moved(moves, dice):
    scene = maker("Ranged")
    scene.turn("Hero", "turn: drop a weight on Foe")
    if moves:
        scene.turn("Foe", "turn: Move 30 ft north", dice=[1])
    scene.turn("Hero", dice=dice)


@pytest.mark.parametrize(
    "text", ["Opaqe", "Solid, Liquid", "Traits", "Traits [Flight]", "Gaseous, Transparent"]
)
def test_bad_details_are_refused(text):
    with pytest.raises(RuleError):
        read(f"Create ({text})")


def test_the_ai_breaks_out_of_a_cage():
    scene = maker("Augmented, Ranged", [sheet("Foe"), sheet("Other")])
    scene["Other"].spot = scene["Hero"].spot.toward(scene["Foe"].spot, -40)
    scene.turn("Hero", CAGE)
    fight = hand_to_the_ai(scene)
    assert run(fight) != DRAW
    assert "Hero's cage" in targets(fight)


def test_the_ai_takes_cover_from_a_shooter_once():
    bolt = "Attack (Ranged)"
    fight = hand_to_the_ai(maker("Augmented", sheet("Foe", powers={"Bolt": bolt}), 30, Bolt=bolt))
    run(fight)
    assert [event["what"] for event in fight.log if event["kind"] == "creation forms"][:1] == [
        "Hero's barricade"
    ]


@pytest.mark.parametrize(
    ("extras", "powers", "event"),
    [("Solid", {"Bolt": "Attack (Ranged)"}, "creation forms"), ("Ranged, Brutal", {}, "creation wielded")],
)
def test_the_ai_waits_a_round_for_a_barricade_or_a_weapon(extras, powers, event):
    fight = hand_to_the_ai(maker(extras, sheet("Foe", powers={"Bolt": "Attack (Ranged)"}), 30, **powers))
    run(fight)
    assert event in [each["kind"] for each in fight.log]


def test_it_makes_no_weapon_or_weight_where_there_are_no_attack_powers():
    hero = sheet("Hero", powers={"Ice": "Create (Ranged, Brutal)"})
    scene = Scene(hero, distance=20, house_rules={"off": ["effect.attack"]})
    scene.turn("Hero")
    uses = " ".join(label for label in scene.offered("turn") if label.startswith("Ice"))
    assert "wall" in uses and "weapon" not in uses and "weight" not in uses
