import pytest

from engine.combat.field import Spot
from engine.combat.hooks import RuleError
from engine.combat.modes import FULL, NONE, PARTIAL, TOTAL
from engine.combat.senses import OVERLAP, VEIL_TYPES, VISUAL
from engine.combat.sight import look, regard
from engine.core.measures import FEET
from engine.core.traits import PERCEPTION, STEALTH
from engine.rules.notation.pricing import worth
from engine.rules.notation.reading import read
from engine.sheets.costs import itemise
from engine.sheets.sheet import Sheet
from tests.engine.hiding import edge, lay, level, offers, shroud, wall
from tests.scripted import Scene, sheet


def sensing(*utilities, foe=None, **keys):
    return Scene(sheet("Hero", utilities=list(utilities)), foe, **keys)


def bands(scene, ranks, sense=0):
    hero = scene["Hero"]
    seen = [look(scene.fight, hero, Spot(0, 0), scene["Foe"], Spot(FEET.at(rank), 0)) for rank in ranks]
    return [each.through(hero.kit.senses[sense]) for each in seen]


@pytest.mark.worked(8)
def test_a_ranged_sense_fades_in_bands():
    assert bands(Scene(), [2, 3, 4, 5, 8, 9]) == [NONE, PARTIAL, PARTIAL, FULL, FULL, TOTAL]


@pytest.mark.worked(9)
def test_a_sense_that_is_not_ranged_ends_at_15_feet():
    assert bands(Scene(), [-4, -3, -2, -1, 0], sense=2) == [NONE, PARTIAL, FULL, FULL, TOTAL]


@pytest.mark.worked(7)
@pytest.mark.parametrize(("size", "last_clear"), [(0, 4), (-4, 0)])
def test_size_shifts_the_scope(size, last_clear, monkeypatch):
    scene = Scene()
    monkeypatch.setattr(scene["Foe"].character, "size", size)
    assert bands(scene, [last_clear, last_clear + 1]) == [NONE, PARTIAL]


@pytest.mark.worked(19)
def test_an_extended_sense_environment_brings_things_nearer():
    assert bands(lay(Scene(), lambda seen: seen.stretch(VISUAL, -3, 1.0, 0)), [5, 6]) == [NONE, PARTIAL]


@pytest.mark.worked(21)
def test_an_impeded_sense_pushes_things_away():
    scene = lay(Scene(), lambda seen: seen.stretch(VISUAL, 2, 1.0, OVERLAP))
    assert bands(scene, [0, 1, 5, 6, 7]) == [NONE, PARTIAL, FULL, FULL, TOTAL]


@pytest.mark.rule("sense.accurate")
def test_accurate_hearing_aims_in_the_dark():
    assert level(shroud(Scene()), "Foe", "Hero") == TOTAL
    scene = shroud(sensing("Accurate (Hearing)"))
    scene.turn("Hero", "turn: at Foe", dice=[1])
    assert scene.check("accuracy").dc == 19  # and the foe cannot see it coming


@pytest.mark.rule("sense.ranged")
def test_touch_reaches_across_a_room_once_it_is_ranged():
    assert level(shroud(sensing("Accurate (Touch)", distance=30)), "Foe", "Hero") == TOTAL
    assert (
        level(shroud(sensing("Senses (Ranged [Touch], Accurate [Touch])", distance=30)), "Foe", "Hero")
        == NONE
    )


def test_a_hold_finds_someone_by_touch():
    scene = Scene()
    scene.turn("Hero", "turn: Grab", dice=[12, 1])
    assert level(shroud(scene), "Foe", "Hero") == level(scene, "Hero", "Foe") == FULL


@pytest.mark.rule("sense.extended")
def test_extended_gives_three_ranks_to_the_soft_cap_and_one_after():
    assert bands(sensing("Extended (Vision)"), [5, 6]) == [NONE, PARTIAL]
    assert bands(sensing("Extended 5 (Vision)"), [13, 14]) == [NONE, PARTIAL]
    assert bands(sensing("Extended (Vision)"), [3], sense=1) == [PARTIAL]


@pytest.mark.rule("sense.detect")
def test_detect_is_a_new_sense_that_finds_only_its_subject():
    def seen(what, foe=None):
        return level(shroud(sensing(f"Accurate Ranged Detect ({what})", foe=foe)), "Foe", "Hero")

    assert seen("Heat") == seen("Magic", sheet("Foe", powers={"Hex": "Attack (Magic)"})) == NONE
    assert seen("Magic") == seen("Heat; Visual") == TOTAL


@pytest.mark.rule("sense.circuitous")
def test_circuitous_goes_the_long_way_and_aims_only_at_rank_2():
    assert level(wall(sensing("Circuitous 2 (Vision)"), 200), "Foe", "Hero") == PARTIAL
    scene = wall(sensing("Circuitous (Vision)"), 50)
    assert level(scene, "Foe", "Hero") == TOTAL
    assert regard(scene.fight, scene["Hero"], scene["Foe"]).through(scene["Hero"].kit.senses[0]) == NONE


@pytest.mark.rule("sense.piercing")
def test_piercing_takes_a_move_action_and_a_stealth_edge_keeps_ahead_of_it():
    scene = wall(sensing("Piercing (Vision)"), 50)
    assert level(scene, "Foe", "Hero") == TOTAL
    scene.turn("Hero", "turn: Peer through to Foe")
    assert level(scene, "Foe", "Hero") == NONE
    edge(scene, "Foe", STEALTH, 11)
    assert level(scene, "Foe", "Hero") == TOTAL


@pytest.mark.rule("sense.following")
def test_following_keeps_its_clarity_for_a_time():
    scene = shroud(sensing("Following (Vision)"), PARTIAL)
    scene.turn("Hero")
    shroud(scene)
    scene.fight.round = 3
    scene.turn("Hero")
    assert level(scene, "Foe", "Hero") == PARTIAL
    scene.fight.round = 4
    assert level(scene, "Foe", "Hero") == TOTAL


@pytest.mark.rule("sense.clear")
@pytest.mark.parametrize(
    "kind", [pytest.param(kind, marks=pytest.mark.rule(f"option.clear-{kind}")) for kind in VEIL_TYPES]
)
def test_clear_ignores_mundane_concealment_of_its_own_type(kind):
    for other, bit in VEIL_TYPES.items():
        scene = shroud(sensing(f"Clear (Vision; {kind})"), FULL, bit)
        assert level(scene, "Foe", "Hero") == (NONE if other == kind else FULL)


def test_clear_can_be_narrowed_and_never_beats_a_wall_or_a_condition():
    assert level(shroud(sensing("Clear (Overlap [Fog])"), FULL, OVERLAP, "fog"), "Foe", "Hero") == NONE
    assert level(shroud(sensing("Clear (Overlap [Fog])"), FULL, OVERLAP, "glare"), "Foe", "Hero") == FULL
    assert level(wall(sensing("Clear 5"), 50), "Foe", "Hero") == TOTAL
    scene = sensing("Clear 5")
    scene.give("Hero", "Obscured")
    assert level(scene, "Foe", "Hero") == PARTIAL


def facing_a_ghost():
    scene = sensing("Clear (Cloaking)", foe=sheet("Foe", powers={"Concealment": "Concealment (Augmented)"}))
    scene.turn("Foe", "turn: Use Concealment")
    assert level(scene, "Foe", "Hero") == FULL
    return scene


def test_clear_beats_a_power_with_a_perception_edge():
    scene = facing_a_ghost()
    edge(scene, "Hero", PERCEPTION, 11)
    assert level(scene, "Foe", "Hero") == NONE


@pytest.mark.rule("skill-action.scan")
def test_clear_beats_a_power_with_a_scan():
    scene = facing_a_ghost()
    scene.turn("Hero", "turn: Scan", "turn: Scan", dice=[10, 11])
    assert level(scene, "Foe", "Hero") == NONE
    scene.turn("Hero")
    assert not offers(scene, "Scan")


@pytest.mark.parametrize(
    ("text", "points"),
    [
        pytest.param("Clear 5 (Vision)", 10, marks=pytest.mark.worked(111)),
        pytest.param("Informative Detect", 5, marks=pytest.mark.worked(112)),
        pytest.param("Acute Informative Detect", 10, marks=pytest.mark.worked(112)),
        pytest.param("Acute Analytical Informative Detect", 15, marks=pytest.mark.worked(112)),
        ("Informative Detect (Magic), Acute Detect (Heat)", 7),
        ("Clear (Vision; Medium, Overlap [Fog])", 3),
        ("Detect (Heat)", 1),
        ("Vague Detect (Spirits)", 0),
        ("Senses (Ranged [Touch], Accurate [Touch])", 3),
        ("Clarified Communication (Piercing)", 5),
        ("Clarified Communication (Extended 2, Clear [Overlap])", 6),
        ("Communication Link (Sensory Link 2)", 3),
        ("Projected Communication 5", 10),
        ("Universal Communication", 2),
        ("Universal Communication (Speak, Translate)", 4),
        ("Universal Communication (Speak, Read, Understand, Translate)", 6),
        ("Commune (Astronomical 3, Dimensional)", 4),
        ("Concealment (Additional Sense [Hearing, Visual])", 13),
        ("Concealment (Additional Sense [All])", 20),
        ("Attack (Subtle 2, Insidious)", 7),
        ("Illusion (Selective, Sense-dependent [Any])", 16),
        ("Attack (Obscuring Tree; Burst Area 2; Sense-dependent)", 10),
    ],
)
def test_prices(text, points):
    assert worth(read(text)) == points


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("Accurate (Hearng)", "not one of"),
        ("Accurate", "already"),
        ("Extended (Smell)", "needs Ranged"),
        ("Informative (Hearing)", "needs Detect"),
        ("Vague Acute Detect (Heat)", "cannot be Acute"),
    ],
)
def test_a_sense_that_cannot_be_built_is_a_problem(text, complaint):
    problems = itemise(Sheet.model_validate(sheet("Hero", utilities=[text]))).problems
    assert any(complaint in problem for problem in problems)


@pytest.mark.parametrize(
    "text",
    [
        "Clear (Vision)",
        "Clear 3 (Medium)",
        "Accurate (Hearing, Smell)",
        "Detect (Vision)",
        "Concealment (Blurry)",
        "Illusion (Additional Sense [Hearng])",
        "Attack (Sense-dependent [Luck])",
        "Clarified Communication (Flight)",
        "Universal Communication (Translate)",
    ],
)
def test_bad_notation_is_refused(text):
    with pytest.raises(RuleError):
        read(text)
