"""Sizes that can be bought, the free-form shapes, Explosion and Touch, and areas of other effects."""

import pytest
from pydantic import ValidationError

from engine.rules.maneuvers.forcing import TRADE
from engine.rules.notation.pricing import price
from engine.rules.notation.reading import read
from engine.sheets.drafting import problems
from tests.scripted import Scene, sheet


def placed(name, at, **keys):
    return {"sheet": sheet(name, **keys), "at": at}


def field(power, foes, pal=None, reach=2, foe_keys=None, **keys):
    """The hero stands at the centre, with foes called A, B, C and so on."""
    heroes = [placed("Hero", [0, 0], powers={"Zap": power}, measures={"range": reach})]
    heroes += [placed("Pal", pal)] if pal else []
    villains = [placed("ABCDEFGH"[at], spot, **(foe_keys or {})) for at, spot in enumerate(foes)]
    return Scene(heroes, villains, **keys)


def catches(scene):
    scene.turn("Hero")
    labels = [label for label in scene.offered("turn") if label.startswith("Zap, catching ")]
    return [label.removeprefix("Zap, catching ") for label in labels]


def faults(power):
    return " ".join(problems(sheet("Hero", powers={"Zap": power}, budget={"pp": 200})))


@pytest.mark.rule("extra.area")
@pytest.mark.parametrize("area", ["Area", "Burst Area", "Cone Area", "Trail Area"])
def test_an_area_of_any_shape_catches_a_group(area):
    assert "A, B" in catches(field(f"Attack ({area})", [[10, 0], [20, 0]]))


@pytest.mark.parametrize(("smaller", "cost", "feet"), [(1, 6, 15), (2, 4, 6), (3, 2, 3), (4, 1, 1)])
def test_a_smaller_area_costs_less(smaller, cost, feet):
    power = f"Attack (Burst Area [Smaller {smaller}])"
    assert price(read(power)[0]).pp == cost
    assert "A, B" in catches(field(power, [[1, 0], [0, feet]]))
    assert "A, B" not in catches(field(power, [[1, 0], [0, feet + 1]]))


@pytest.mark.parametrize(
    ("area", "inside", "outside"),
    [
        ("Cylinder Area 2 [Radius]", [0, 30, 60], [0, 0, 61]),
        ("Cylinder Area 2 [Height]", [0, 15, 120], [0, 16]),
        ("Line Area 2 [Length]", [500, 0], [10, 3]),
        ("Line Area 2 [Width]", [10, 8], [121, 0]),
        ("Line Area 3 [Width]", [250, 15], [251, 0]),
        ("Trail Area", [10, 50], [10, 55]),
        ("Trail Area 2 [Length]", [10, 240], [10, 245]),
        ("Shapeable Area", [-15, 15], [-16, 0]),
        ("Shapeable Area 2", [-30, 30], [0, 31]),
    ],
)
@pytest.mark.rule("option.area-trail", "option.area-shapeable")
def test_further_ranks_buy_what_their_brackets_say(area, inside, outside):
    size = {"width": 1200, "depth": 1200}
    assert "A, B" in catches(field(f"Attack ({area})", [[10, 0], inside], **size))
    assert "A, B" not in catches(field(f"Attack ({area})", [[10, 0], outside], **size))


@pytest.mark.parametrize("area", ["Trail Area", "Shapeable Area", "Ranged, Storm Area"])
def test_a_free_form_area_goes_round_an_ally(area):
    assert "A, B" in catches(field(f"Attack ({area})", [[14, 0], [14, 10]], pal=[7, 0]))


def test_a_ranged_shapeable_area_is_centred_to_take_in_the_most():
    assert "A, B" in catches(field("Attack (Ranged, Shapeable Area)", [[50, 0], [78, 20]]))


@pytest.mark.rule("option.area-storm")
@pytest.mark.parametrize(
    ("area", "most"), [("Storm Area", 5), ("Storm Area [Smaller 2]", 3), ("Storm Area 2 [Bursts]", 7)]
)
def test_a_storm_has_so_many_bursts(area, most):
    scene = field(f"Attack (Ranged, {area})", [[40, 20 * at - 60] for at in range(7)])
    assert max(len(each.split(", ")) for each in catches(scene)) == most


@pytest.mark.rule("option.area-explosion")
def test_an_explosion_weakens_with_each_distance_rank_past_its_core():
    scene = field("Attack (Explosion Area)", [[60, 0], [0, 120], [-121, 0]], reach=4)
    scene.turn("Hero", "turn: catching A, B", dice=[15, 20, 15, 20])
    assert [scene.check("accuracy", nth).modifier for nth in (0, 1)] == [10, 9]
    assert [scene.check("resistance", nth).dc for nth in (0, 1)] == [21, 20]
    assert scene.conditions("C") == {}


def test_an_explosion_may_trade_its_bruises_for_a_maneuver():
    scene = field("Attack (Explosion Area)", [[10, 0], [20, 0]])
    scene.turn("Hero", "turn: catching A, B", f"{TRADE}: Trip", dice=[11, 11, 1])
    assert scene.conditions("A") == {"Prone": 1}


@pytest.mark.rule("option.area-cylinder")
@pytest.mark.parametrize(("area", "dc"), [("Burst Area", 23), ("Cylinder Area", 21)])
def test_a_cylinder_comes_down_past_cover(area, dc):
    scene = field(f"Attack (Ranged, {area})", [[60, 0], [65, 0]], cover=[{"at": [57, 0]}])
    scene.turn("Hero", "turn: catching A, B", dice=[1, 1])
    assert scene.check("accuracy").dc == dc


@pytest.mark.rule("option.area-touch")
def test_a_touch_area_strikes_back_at_a_close_attacker_once():
    scene = field("Attack (Touch Area)", [[5, 0], [0, 5]])
    scene.turn("Hero", "turn: catching A, then by touch", dice=[1])
    scene.turn("A", "turn: at Hero", dice=[1])
    scene.turn("B", "turn: at Hero", dice=[1, 11, 10, 1])
    assert scene.conditions("B") == {"Tagged": 1, "Bruised": 1, "Dazed": 1}
    scene.turn("Hero")
    scene.turn("A", "turn: at Hero", dice=[1])


def test_a_touch_area_can_wait_for_a_charge():
    scene = field("Attack (Touch Area)", [[30, 0]])
    scene.turn("Hero", "turn: on whoever touches you")
    scene.turn("A", "turn: Charge Hero", dice=[1, 11, 16, 1])
    assert scene.conditions("A") == {"Tagged": 1}


def test_a_touch_alone_takes_a_move_action():
    scene = field("Attack (Touch Area)", [[5, 0], [0, 5]])
    scene.turn("Hero", "turn: catching A, then by touch", "turn: Touch B with Zap", dice=[1, 11, 16])
    assert scene.conditions("B") == {"Tagged": 1}


@pytest.mark.parametrize(
    ("power", "fault"),
    [
        ("Attack (Explosion Area, Selective)", "cannot be Precise or Selective"),
        ("Attack (Line Area 2 [Length 2])", "past the first"),
        ("Attack (Area, Cone Area)", "one shape"),
        ("Attack (Dazing Tree; Additional [Dazing Tree])", "twice"),
        ("Aid (Divisible)", "several results"),
        ("Attack (Lingering)", "needs an Area"),
        ("Attack (Touch Area, Zone)", "other than Touch"),
        ("Attack (Cloud Area, Lingering)", "already lingers"),
        ("Attack (Burst Area, Aura)", "needs Zone"),
        ("Attack (Movable)", "needs Zone"),
        ("Attack (Progressive, Repeatable)", "one repetition"),
        ("Attack (Increased Duration 4)", "indefinite"),
        ("Attack (Reduced Action 3)", "instant"),
        ("Exert (Homing)", "does nothing"),
        ("Exert (Battering)", "does nothing"),
    ],
)
def test_a_useless_combination_is_reported(power, fault):
    assert fault in faults(power)


@pytest.mark.parametrize(
    ("extra", "cause"),
    [
        ("Burst Area 2 [Smaller]", "one rank"),
        ("Burst Area [Smaller 5]", "1 to 4"),
        ("Burst Area [Length]", "only Smaller"),
        ("Touch Area [Smaller]", "takes nothing"),
        ("Homing [Always]", "Automatic or Sustained"),
        ("Additional [Injury Tree [Loud]]", "not a delivery"),
    ],
)
def test_bad_brackets_say_what_is_wrong(extra, cause):
    with pytest.raises(ValidationError, match=cause):
        field(f"Attack ({extra})", [[5, 0]])


@pytest.mark.rule("extra.area")
@pytest.mark.parametrize(("crate", "dcs"), [([57, 20], [21, 21]), ([60, 17], [21, 23]), ([57, 0], [23, 21])])
def test_cover_from_a_ranged_burst_counts_from_its_centre(crate, dcs):
    scene = field("Attack (Ranged, Burst Area)", [[60, 0], [60, 20]], cover=[{"at": crate}])
    scene.turn("Hero", "turn: catching A, B", dice=[1, 1])
    assert [scene.check("accuracy", nth).dc for nth in range(2)] == dcs


def test_a_cover_environment_counts_from_the_attacker_even_so():
    scene = field("Attack (Ranged, Burst Area)", [[70, 0], [70, 20]], environments=["Basic Cover 4"])
    scene.turn("Hero", "turn: catching A, B", dice=[1, 1])
    assert [scene.check("accuracy", nth).dc for nth in range(2)] == [23, 23]
