import pytest

from engine.rules.notation.pricing import price
from engine.rules.notation.reading import read
from tests.scripted import Scene, sheet


def struck(extra, *wards, dice=(19, 19)):
    scene = Scene(
        sheet("Hero", powers={"Lance": f"Attack (Contact/Material; {extra})"}),
        sheet("Foe", utilities=list(wards)),
    )
    scene.turn("Hero", "turn: Lance at Foe", dice=dice)
    return scene


@pytest.mark.parametrize(
    ("extra", "prices"),
    [
        ("Penetrating", [2, 5, 10]),
        ("Tracing", [2, 5, 10]),
        ("Affects Objects", [1, 2, 5]),
        ("Affects Insubstantial", [1, 2, 5]),
    ],
)
def test_each_step_has_its_own_price(extra, prices):
    assert [price(read(f"Attack ({extra} {ranks})")[0]).pp for ranks in (1, 2, 3)] == prices


@pytest.mark.rule("extra.penetrating", "extra.affects-objects")
@pytest.mark.parametrize(("ranks", "bonus"), [(1, 5), (2, 2), (3, 0)])
@pytest.mark.parametrize(("extra", "nature"), [("Penetrating", "Normal"), ("Affects Objects", "Object")])
def test_a_resistance_immunity_loses_a_step_per_rank(extra, nature, ranks, bonus):
    scene = struck(f"{extra} {ranks}", f"Immunity (Total Resistance; {nature}; Material)")
    assert scene.check("resistance").circumstance == bonus


@pytest.mark.rule("extra.tracing", "extra.affects-insubstantial")
@pytest.mark.parametrize(("ranks", "dc"), [(1, 26), (2, 23), (3, 21)])
@pytest.mark.parametrize(
    ("extra", "nature"), [("Tracing", "Normal"), ("Affects Insubstantial", "Insubstantial")]
)
def test_a_defense_immunity_loses_a_step_per_rank(extra, nature, ranks, dc):
    assert (
        struck(f"{extra} {ranks}", f"Immunity (Total Defense; {nature}; Material)").check("accuracy").dc == dc
    )


@pytest.mark.parametrize(
    ("extra", "nature"),
    [
        ("Penetrating", "Innate"),
        ("Penetrating", "Object"),
        ("Affects Objects", "Normal"),
        ("Tracing", "Normal"),
    ],
)
def test_the_wrong_extra_does_nothing(extra, nature):
    assert (
        struck(f"{extra} 3", f"Immunity (Total Resistance; {nature}; Material)", dice=[19]).conditions("Foe")
        == {}
    )


@pytest.mark.rule("extra.penetrating")
@pytest.mark.parametrize(("die", "bruised"), [(17, True), (18, False)])
def test_penetrating_bruises_unless_resisted_by_5_more_than_its_price(die, bruised):
    assert ("Bruised" in struck("Penetrating", dice=[11, die]).conditions("Foe")) == bruised


@pytest.mark.rule("extra.tracing")
def test_tracing_adds_its_price_to_the_dc_to_interpose():
    scene = Scene(
        sheet("Hero", powers={"Dart": "Attack (Tracing 2)"}), [sheet("Foe"), sheet("Guard")], distance=3
    )
    scene.turn("Hero", "turn: Dart at Foe", "interpose: Interpose", dice=[11, 1, 19])
    assert scene.check("interpose").dc == 26
