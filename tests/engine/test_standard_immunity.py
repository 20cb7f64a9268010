import pytest

from engine.combat.aftermath import close_scene
from engine.combat.conditions import EPISODE, ROUND, SCENE
from engine.combat.hooks import RuleError
from engine.rules.notation.reading import read
from engine.rules.traits.immunity_awards import hindered
from engine.sheets.costs import itemise
from engine.sheets.sheet import Sheet
from tests.engine.test_bestow import advice
from tests.scripted import Scene, sheet

ZAP = "turn: Zap at Foe"
MODES = [
    *["Energy", "Material", "Mental", "Mystical", "Physical"],
    *["Physiological", "Positional", "Sensory", "Tactical", "Transformative"],
]
DELIVERIES = ["Contact", "Flash", "Afflict", "Impose", "Infuse"]


def written(immunities):
    return [f"Standard Immunity ({text})" for text in immunities]


def against(*immunities, rank="major", **keys):
    hero = sheet("Hero", rank=rank, powers={"Zap": "Attack (Flash/Energy; Fire, Magic)"})
    return Scene(hero, sheet("Foe", utilities=written(immunities), **keys))


def bill(*immunities):
    return itemise(Sheet.model_validate(sheet("Hero", utilities=written(immunities))))


def prices(*immunities):
    return [item.price.vp for item in bill(*immunities).items]


@pytest.mark.parametrize(
    ("immunities", "defense", "resistance"),
    [
        (["Minor Defense; Energy"], 2, 0),
        (["Major Defense; Flash"], 5, 0),
        (["Minor Resistance; Fire"], 0, 2),
        (["Major Resistance; Elements"], 0, 5),
        (["Minor Defense and Resistance; Magic"], 2, 2),
        (["Minor Defense; Energy", "Minor Defense; Fire"], 4, 0),
        (["Major Resistance; Energy", "Major Resistance; Fire"], 0, 5),
        (["Total Defense; Physical", "Total Resistance; Cold", "Total Defense; Toxins"], 0, 0),
        (["Total Recovery; Energy"], 0, 0),
    ],
)
def test_minor_and_major_immunities_are_circumstance_bonuses_against_their_subject(
    immunities, defense, resistance
):
    scene = against(*immunities)
    scene.turn("Hero", ZAP, dice=[16, 19])
    assert (scene.check("accuracy").dc, scene.check("resistance").total(0)) == (21 + defense, 10 + resistance)


@pytest.mark.rule("immunity.standard-immunity")
@pytest.mark.parametrize(("kind", "dice"), [("Defense", []), ("Resistance", [19])])
def test_total_immunity_leaves_not_even_a_tag(kind, dice):
    scene = against(f"Total {kind}; Energy")
    scene.turn("Hero", ZAP, dice=dice)
    assert scene.conditions("Foe") == {}


@pytest.mark.rule("immunity.standard-immunity")
@pytest.mark.parametrize(
    ("nature", "rank", "dc"),
    [
        ("Mundane", "major", 21),
        ("Mundane", "elite", 26),
        ("Mundane 2", "elite", 21),
        ("Mundane 2", "mundane", 26),
        ("Mundane 3", "mundane", 21),
        ("Mundane 3", "minion", 26),
    ],
)
def test_a_mundane_immunity_stops_only_lower_ranks(nature, rank, dc):
    scene = against(f"Major Defense; Energy; {nature}", rank=rank)
    scene.turn("Hero", ZAP, dice=[1])
    assert scene.check("accuracy").dc == dc


@pytest.mark.rule("immunity.standard-immunity")
@pytest.mark.parametrize(
    ("immunity", "left"),
    [
        ("Minor Recovery; Energy", {"Bruised": 1, "Tagged": 2, "Dazed": 1}),
        ("Major Recovery; Energy", {"Tagged": 2, "Dazed": 1}),
        ("Total Recovery; Physical", {"Bruised": 2, "Tagged": 2, "Dazed": 1}),
    ],
)
def test_recovery_immunity_gives_5_or_10_points_even_on_a_failed_tenacity_check(immunity, left):
    scene = against(immunity)
    scene.turn("Hero", ZAP, dice=[16, 10])
    scene.turn("Foe", dice=[1])
    assert scene.conditions("Foe") == left


def test_total_recovery_immunity_clears_its_subject_and_saves_the_fight():
    scene = against("Total Recovery; Energy", stats={"resistance": 5})
    scene.give("Foe", "Impaired")
    scene.turn("Hero", ZAP, dice=[11, 1])
    assert "Stunned" in scene.conditions("Foe")
    scene.turn("Foe")
    assert scene.conditions("Foe") == {"Impaired": 1}
    assert not scene["Foe"].beaten


@pytest.mark.parametrize(("lengthened", "duration"), [(False, ROUND), (True, SCENE)])
def test_major_recovery_immunity_shortens_a_condition_once(lengthened, duration):
    scene = against("Major Recovery; Energy")
    scene.turn("Hero", ZAP, dice=[11, 5])
    (held,) = [each for each in scene["Foe"].health.conditions if each.kind.tier]
    if lengthened:
        held.cause = held.cause.lasting(EPISODE)
    for _ in range(1 + lengthened):
        scene.turn("Foe", dice=[1])
    assert [each.cause.duration for each in scene["Foe"].health.conditions] == [duration]


@pytest.mark.parametrize(
    ("subject", "vp"),
    [
        ("Fire", [1, 2, 5]),
        ("Elements", [2, 5, 10]),
        ("Magic", [4, 8, 15]),
        ("Energy", [5, 10, 20]),
        ("Contact", [10, 20, 40]),
    ],
)
@pytest.mark.worked(101)
@pytest.mark.worked(102)
@pytest.mark.worked(103)
@pytest.mark.worked(104)
@pytest.mark.worked(105)
def test_the_price_of_minor_major_and_total_immunity(subject, vp):
    assert [prices(f"{strength} Defense; {subject}")[0] for strength in ("Minor", "Major", "Total")] == vp


@pytest.mark.parametrize(
    ("immunities", "vp"),
    [
        ([f"Total Defense; {mode}" for mode in MODES], [20, 20, 20, 20, 30, 30, 50, 50, 80, 80]),
        ([f"Total Defense; {delivery}" for delivery in DELIVERIES[:4]], [40, 40, 60, 100]),
        (["Major Defense; Physical", "Major Resistance; Physical"], [10, 5]),
        (["Total Defense; Physical", "Minor Recovery; Physical"], [20, 2]),
        (["Total Defense; Fire", "Total Defense; Cold", "Total Defense; Fear"], [5, 1, 5]),
        (["Major Defense and Resistance; Energy"], [15]),
        (["Major Defense/Resistance/Recovery; Energy"], [20]),
        (["Total Resistance; Fire; Innate"], [10]),
        (["Total Resistance; Mental; Object"], [20]),
        (["Total Defense; Contact; Insubstantial"], [40]),
        (["Total Defense; Energy; Mundane"], [10]),
        (["Total Defense; Energy; Mundane 2"], [5]),
        (["Total Defense; Energy; Mundane 3"], [2]),
        (["Minor Defense; Fire; Mundane 3"], [1]),
        (["Total Defense; Magic; Scarce"], [40]),
        (["Total Defense; Magic; Dominant"], [100]),
        (["Major Defense; Energy; Adaptive"], [20]),
        (["Major Defense; Fire; Variable"], [5]),
    ],
)
@pytest.mark.worked(106)
@pytest.mark.worked(107)
@pytest.mark.worked(108)
@pytest.mark.worked(109)
def test_types_natures_and_earlier_immunities_change_the_price(immunities, vp):
    assert prices(*immunities) == vp


def test_the_order_of_a_sheet_does_not_change_its_price():
    pair = ["Minor Resistance; Physical", "Total Defense; Physical"]
    assert bill(*pair).vp == bill(*reversed(pair)).vp == 22


def test_a_fifth_delivery_has_no_price():
    problems = bill(*[f"Total Defense; {delivery}" for delivery in DELIVERIES]).problems
    assert any("rank 22" in problem for problem in problems)


@pytest.mark.parametrize(
    "text",
    [
        "Defense; Energy",
        "Major; Energy",
        "Major Defense",
        "Minor Major Defense; Energy",
        "Major Defense; Energy, Physical",
        "Major Defense; Mental; Object",
        "Major Resistance; Energy; Object",
        "Major Resistance; Physical; Insubstantial",
        "Major Defense; Mental; Insubstantial",
        "Major Defense; Energy; Mundane 4",
        "Major Defense; Energy; Dominant",
        ("Major Resistance; Mental; Object, Innate"),
    ],
)
def test_an_immunity_that_the_rules_do_not_allow_is_refused(text):
    with pytest.raises(RuleError):
        read(f"Standard Immunity ({text})")


def test_an_innate_immunity_needs_a_complication():
    assert bill("Total Resistance; Fire; Innate").problems
    flame = [{"name": "Living flame", "condition": "fatigued"}]
    hero = sheet("Hero", utilities=written(["Total Resistance; Fire; Innate"]), complications=flame)
    assert itemise(Sheet.model_validate(hero)).problems == []


@pytest.mark.parametrize(("rank", "healed"), [("major", False), ("elite", True)])
def test_a_mundane_recovery_immunity_heals_only_what_lower_ranks_did(rank, healed):
    scene = against("Total Recovery; Energy; Mundane", rank=rank)
    scene.turn("Hero", ZAP, dice=[16, 10])
    scene.turn("Foe", dice=[1])
    assert (scene.conditions("Foe") == {}) == healed


@pytest.mark.parametrize(("nature", "healed"), [("Normal", False), ("Innate", True)])
def test_incurable_weakens_a_recovery_immunity_that_is_not_innate(nature, healed):
    hero = sheet("Hero", powers={"Zap": "Attack (Energy; Incurable 3)"})
    scene = Scene(hero, sheet("Foe", utilities=written([f"Total Recovery; Energy; {nature}"])))
    scene.turn("Hero", ZAP, dice=[11, 10])
    before = scene.conditions("Foe")
    scene.turn("Foe", dice=[1])
    assert scene.conditions("Foe") == ({} if healed else before)


def test_no_immunity_lifts_a_final_condition():
    scene = against("Total Recovery; Energy")
    scene.turn("Hero", ZAP, dice=[11, 10])
    for held in scene["Foe"].health.conditions:
        held.cause.final = True
    scene.turn("Foe")
    assert "Dazed" in scene.conditions("Foe")


def test_meeting_an_immunity_pays_once_a_round_and_at_most_40_after_the_scene():
    scene = against("Minor Defense; Energy")
    owed = []
    for now in (1, 1, 2, 3, 4, 5):
        scene.fight.round = now
        scene.turn("Hero", ZAP, dice=[1])
        owed.append(scene["Hero"].seat.purse.owed)
    assert (owed, scene.points("Hero")) == ([10, 10, 20, 30, 40, 40], 0)
    close_scene(scene.fight)
    assert scene.points("Hero") == 40


def test_a_useless_attack_pays_20_but_not_twice_when_another_would_work():
    scene = against("Total Defense; Energy")
    for now in (1, 2):
        scene.fight.round = now
        scene.turn("Hero", ZAP)
    assert scene["Hero"].seat.purse.owed == 20


def test_a_hero_with_nothing_that_works_is_paid_without_trying():
    scene = against("Total Defense; Energy", "Total Defense; Physical")
    scene.turn("Foe")
    assert scene["Hero"].seat.purse.owed == 20


@pytest.mark.parametrize(("more", "points"), [("", 8), ("; Variable", 0)])
def test_ending_a_fight_hurt_pays_by_the_value_of_ones_immunities(more, points):
    scene = Scene(sheet("Hero", utilities=written([f"Total Defense; Energy{more}"])))
    scene.give("Hero", "Staggered")
    close_scene(scene.fight)
    assert scene.points("Hero") == points


@pytest.mark.rule("option.standard-immunity-adaptive-immunity")
def test_an_adaptive_immunity_turns_to_an_attack_once_a_scene():
    scene = against("Total Defense; Mental; Adaptive")
    scene.turn("Hero", ZAP, "adapt: to Energy")
    scene.turn("Foe")
    scene.turn("Hero", ZAP)
    scene.turn("Hero", "turn: Basic attack at Foe", dice=[1])
    assert scene.offered("adapt") == [] and scene.conditions("Foe") == {}


@pytest.mark.rule("option.standard-immunity-variable-immunity")
def test_a_variable_immunity_changes_with_a_standard_action():
    scene = against("Major Defense; Mental; Variable")
    for subject, dc in [("Energy", 26), ("Physical", 21)]:
        scene.turn("Foe", f"turn: one to {subject}")
        scene.turn("Hero", ZAP, dice=[1])
        assert scene.check("accuracy").dc == dc


def test_a_changed_recovery_immunity_does_not_heal_what_came_before():
    scene = against("Total Recovery; Mental; Variable")
    scene.turn("Hero", ZAP, dice=[11, 10])
    scene.turn("Foe", "turn: one to Energy", dice=[1])
    assert "Dazed" in scene.conditions("Foe")


def test_the_ai_turns_a_variable_immunity_to_what_it_faces():
    scene = Scene(villains=sheet("Foe", utilities=written(["Total Defense; Mental; Variable"])))
    assert "one to Physical" in advice(scene, "Foe")


def test_the_award_for_ending_a_fight_hurt_is_outside_the_cap():
    scene = Scene(sheet("Hero", utilities=written(["Total Defense; Energy"])))
    hindered(scene.fight, scene["Hero"], 60)
    scene.give("Hero", "Staggered")
    close_scene(scene.fight)
    assert scene.points("Hero") == 48
