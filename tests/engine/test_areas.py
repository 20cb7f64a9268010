import pytest

from tests.scripted import Scene, sheet


def placed(name, at, **keys):
    return {"sheet": sheet(name, **keys), "at": at}


def blast(extras, foe, other=None, pal=None, **keys):
    """The hero stands at the centre of the field."""
    heroes = [placed("Hero", [0, 0], powers={"Blast": f"Attack ({extras})"}, measures={"range": 2})]
    heroes += [placed("Pal", pal)] if pal else []
    return Scene(heroes, [placed("Foe", foe)] + ([placed("Other", other)] if other else []), **keys)


def catches(scene):
    scene.turn("Hero")
    labels = [label for label in scene.offered("turn") if label.startswith("Blast, catching ")]
    return [set(label.removeprefix("Blast, catching ").split(", ")) for label in labels]


@pytest.mark.rule("option.area-cone", "option.area-line")
@pytest.mark.parametrize(
    ("area", "inside", "outside"),
    [
        ("Burst Area", [-30, 0], [-31, 0]),
        ("Burst Area", [0, 0, 30], [0, 0, 31]),
        ("Burst Area 2", [0, 60], [0, 61]),
        ("Cone Area", [60, 0], [61, 0]),
        ("Cone Area", [40, 15], [-10, 0]),
        ("Cone Area 2", [120, 0], [121, 0]),
        ("Line Area", [120, 0], [121, 0]),
        ("Line Area", [10, 1.5], [10, 5]),
        ("Line Area", [1, 0], [-5, 0]),
        ("Line Area 2", [250, 0], [251, 0]),
        ("Cylinder Area", [0, 15], [0, 16]),
        ("Cylinder Area", [0, 15, 60], [0, 15, 61]),
        ("Cylinder Area 2", [0, 30, 120], [0, 31]),
    ],
)
def test_each_shape_has_its_size_and_grows_a_distance_rank_per_rank(area, inside, outside):
    assert {"Foe", "Other"} in catches(blast(area, [10, 0], inside))
    assert {"Foe", "Other"} not in catches(blast(area, [10, 0], outside))


def test_each_target_in_an_area_gets_its_own_checks():
    scene = blast("Burst Area", [10, 0], [20, 0])
    scene.turn("Hero", "turn: catching Foe, Other", dice=[11, 16, 16, 10])
    assert scene.conditions("Foe") == {"Tagged": 1}
    assert scene.conditions("Other") == {"Tagged": 2, "Bruised": 2, "Dazed": 1}


@pytest.mark.rule("extra.increased-range", "extra.selective")
@pytest.mark.parametrize(
    ("extras", "caught"),
    [
        ("Burst Area", {"Pal", "Foe", "Other"}),
        ("Burst Area, Increased Range", {"Hero", "Pal", "Foe", "Other"}),
        ("Burst Area, Selective", {"Foe", "Other"}),
        ("Burst Area, Increased Range, Selective", {"Foe", "Other"}),
    ],
)
def test_an_area_catches_allies_and_a_ranged_one_its_maker_unless_selective(extras, caught):
    assert catches(blast(extras, [10, 0], [15, 0], pal=[12, 0]))[0] == caught


@pytest.mark.rule("option.area-burst", "extra.increased-range")
def test_a_ranged_burst_can_be_centred_so_as_to_spare_an_ally():
    assert {"Foe", "Other"} in catches(blast("Burst Area, Increased Range", [50, 0], [55, 0], pal=[45, 0]))


@pytest.mark.rule("extra.increased-range")
def test_range_to_an_area_is_measured_to_its_centre():
    scene = blast("Flash/Energy; Burst Area, Increased Range", [120, 0], [140, 0])
    scene.turn("Hero", "turn: catching Foe, Other", dice=[1, 1])
    assert [scene.check("accuracy", nth).modifier for nth in (0, 1)] == [10, 10]


def test_an_area_power_may_be_used_on_one_target():
    scene = blast("Burst Area", [5, 0], pal=[0, 5])
    scene.turn("Hero", "turn: Blast at Foe", dice=[11, 16])
    assert (scene.conditions("Foe"), scene.conditions("Pal")) == ({"Tagged": 1}, {})


@pytest.mark.rule("option.area-cylinder")
@pytest.mark.parametrize(
    ("area", "dc"),
    [
        ("Burst Area", 23),
        ("Cylinder Area", 19),
    ],
)
def test_only_a_cylinder_counts_as_beside_a_distant_prone_target(area, dc):
    scene = blast(f"{area}, Increased Range", [60, 0], [65, 0])
    scene.give("Foe", "Prone", origin="story")
    scene.turn("Hero", "turn: catching Foe, Other", dice=[1, 1])
    assert scene.check("accuracy").dc == dc


@pytest.mark.rule("extra.precise")
def test_precise_can_shrink_an_area():
    assert {"Foe", "Other"} in catches(blast("Burst Area, Precise", [5, 0], [10, 0], pal=[25, 0]))
