"""Points between characters: support, leaders, GM Fiat, Villain Points and complications."""

import pytest

from engine.combat import snapshot
from engine.combat.aftermath import close_scene
from engine.combat.conditions import INDEFINITE, ROUND, SCENE
from engine.combat.decisions import Table
from engine.combat.state import HEROES, VILLAINS
from engine.rules.complications import award, spring
from engine.rules.registry import all_rules
from engine.sheets.costs import itemise
from engine.sheets.encounter import Encounter
from engine.sheets.lineup import Lineup
from engine.sheets.sheet import Sheet
from tests.scripted import Scene, sheet

ATTACK = "turn: Basic attack at Foe"
STRIKE = "turn: Basic attack at Hero"
AGAIN = "turn: another standard"
PAIR = [sheet("Hero"), sheet("Ally")]
FEAR = {"name": "Fear", "condition": "disabled", "recoverable": True}
KIT = {
    "powers": {"Blast": "Attack (Energy; Battering 2)"},
    "arrays": {"Gadgets": {"Ray": "Attack (Battering 3)", "Net": "Attack (Restraining Tree; Battering)"}},
}


def says(labels, words):
    return any(words in label for label in labels)


@pytest.mark.rule("surge.request-support")
def test_an_ally_joins_once_a_rank_lower_for_a_tenth_of_its_power_value():
    scene = Scene(hero_points=200, allies=[{"sheet": sheet("Friend")}])
    scene.turn("Hero", "turn: Request Support: Friend")
    friend = scene["Friend"]
    assert (friend.side, friend.rank, friend.seat.is_player, scene.points("Hero")) == (HEROES, 3, False, 140)
    assert friend.index in scene.fight.order and not says(scene.offered("turn", 1), "Support")


def test_villain_points_call_reinforcements():
    thugs = {"sheet": sheet("Foe", rank="mundane"), "count": 2}
    scene = Scene(hero_points=100, villain_points=40, reinforcements=[thugs])
    scene.turn("Hero")
    assert not says(scene.offered("turn"), "Support")
    scene.turn("Foe", "turn: Support: Foe 1", "turn: Support: Foe 2")
    assert (scene["Foe 2"].side, scene["Foe 2"].rank, scene.points("Foe 2")) == (VILLAINS, 1, 10)


@pytest.mark.rule("advantage.extraordinary-effort")
def test_extraordinary_effort_allows_one_more_different_active_surge():
    scene = Scene(sheet("Hero", advantages=["Extraordinary Effort"], stunts=["Force +1"]), hero_points=200)
    scene.turn("Hero", ATTACK, AGAIN, "turn: Stunt: Force", dice=[1])
    assert scene.points("Hero") == 200 - 40 - 20 - 20
    assert not says(scene.offered("turn", 2), "Action surge: another standard")
    assert not says(scene.offered("turn", 3), "Stunt")


@pytest.mark.rule("advantage.ultimate-effort")
@pytest.mark.parametrize(("mode", "offered"), [("Physical", True), ("Mental", False)])
def test_ultimate_effort_is_a_20_but_not_a_natural_one(mode, offered):
    foe = sheet("Foe", stats={"force": 15})
    scene = Scene(sheet("Hero", advantages=[f"Ultimate Effort ({mode})"]), foe, hero_points=40)
    scene.turn("Foe", STRIKE, *(["reroll: take a 20"] if offered else []), dice=[11, 2])
    assert says(scene.offered("reroll"), "take a 20") == offered
    if offered:
        assert (scene.conditions("Hero"), scene.points("Hero")) == ({"Bruised": 1, "Tagged": 1}, 0)


@pytest.mark.rule("advantage.inspire")
def test_inspire_helps_allies_until_the_leader_falls():
    scene = Scene([sheet("Hero", advantages=["Inspire 3"]), sheet("Ally")], hero_points=30)
    scene.turn("Hero", "turn: Inspire: +6")
    scene.turn("Ally", ATTACK, dice=[5, 19])
    assert (scene.conditions("Foe"), scene.points("Hero"), scene["Hero"].marks) == ({"Tagged": 1}, 0, [])
    scene.give("Hero", "Stunned")
    assert scene["Ally"].marks == []


@pytest.mark.rule("advantage.leadership")
def test_a_leader_gives_points_and_makes_up_what_an_ally_lacks():
    scene = Scene([sheet("Hero", advantages=["Leadership"]), sheet("Ally")], hero_points=25)
    scene.turn("Hero", "turn: Give 10")
    scene.turn("Ally", ATTACK, AGAIN, dice=[1])
    assert (scene.points("Hero"), scene.points("Ally")) == (10, 0)


def test_an_npc_must_ask_for_a_leaders_points():
    scene = Scene(sheet("Hero", advantages=["Leadership"]), hero_points=100, allies=[{"sheet": sheet("Pal")}])
    scene.turn("Hero", "turn: Request Support")
    scene.turn("Hero")
    scene["Pal"].spot = scene["Hero"].spot
    scene.end_round("Pal", ATTACK, AGAIN, "sponsor: pass", dice=[1])
    assert scene.points("Hero") == 40 and not says(scene.offered("turn", 2), "another standard")
    scene.end_round("Pal", ATTACK, AGAIN, "sponsor: Pay", dice=[1])
    assert (scene.points("Hero"), scene.points("Pal")) == (0, 0)


def test_an_indefinite_condition_is_recovered_from_at_once_or_never():
    foe = sheet("Foe", powers={"Curse": "Attack (Impairment Tree; Increased Duration 3)"})
    for answer, duration in (("cut Impaired", INDEFINITE - 1), ("pass", INDEFINITE)):
        scene = Scene(villains=foe, hero_points=40)
        scene.turn("Foe", "turn: Curse at Hero", f"last chance: {answer}", dice=[11, 8])
        assert (
            max(held.cause.duration for held in scene["Hero"].health.conditions if held.kind.tier) == duration
        )
    scene.turn("Hero")
    assert not says(scene.offered("turn"), "Recover")


def test_recover_is_offered_off_ones_turn():
    scene = Scene(villains=sheet("Foe", stats={"force": 15}), hero_points=40)
    scene.turn("Foe", STRIKE, "recover: cut Stunned", dice=[11, 2])
    assert not scene["Hero"].health.down


@pytest.mark.rule("hp-award.gm-fiat")
@pytest.mark.worked(29)
def test_fiat_mitigates_one_early_knockout_and_pays_the_attacker():
    scene = Scene(sheet("Hero", stats={"force": 15}), fiat="mitigate")
    scene.turn("Hero", ATTACK, dice=[11, 2])
    assert "Staggered" in scene.conditions("Foe") and scene.points("Hero") == 30
    scene.turn("Hero", ATTACK, dice=[11, 2])
    assert scene["Foe"].health.down


@pytest.mark.worked(29)
def test_fiat_for_an_extra_action_pays_its_target():
    scene = Scene(PAIR, fiat="action")
    scene.turn("Foe")
    assert scene.offered("fiat") == []
    scene.fight.round = 3
    scene.turn("Foe", "fiat: Basic attack at Ally", dice=[1])
    assert (scene.points("Hero"), scene.points("Ally")) == (0, 40)


@pytest.mark.rule("fiat.temporary-pool")
def test_fiat_that_targets_nobody_fills_a_pool_whose_remains_go_to_the_poorest():
    scene = Scene(PAIR, fiat="action")
    scene.fight.round = 3
    scene.turn("Foe", "fiat: Defend", dice=[1])
    scene.turn("Ally", "turn: Move 15 ft north", "turn: on yourself only", dice=[1])
    scene["Hero"].seat.purse.points = 10
    close_scene(scene.fight)
    assert (scene.points("Hero"), scene.points("Ally")) == (15, 15)


@pytest.mark.worked(30)
def test_a_sure_escape_pays_every_player():
    scene = Scene([sheet("Hero", stats={"force": 15}), sheet("Ally")], fiat="escape")
    scene.turn("Hero", ATTACK, dice=[11, 2])
    assert (scene["Foe"].out, scene.points("Hero"), scene.points("Ally")) == ("fled", 20, 20)


def test_simulations_have_no_fiat():
    encounter = Encounter(heroes=[{"sheet": PAIR[0]}], villains=[{"sheet": PAIR[1]}], fiat="escape")
    assert Lineup(encounter, drama=False).fight(Table()).combatants[1].marks == []


@pytest.mark.rule("hp-award.villain-points")
@pytest.mark.worked(31)
@pytest.mark.parametrize(("winner", "earned"), [(HEROES, 50), (VILLAINS, 100)])
def test_villain_points_pay_each_player_however_many_were_spent(winner, earned):
    scene = Scene(PAIR, hero_points=50, villain_points=100)
    scene.turn("Foe", STRIKE, AGAIN, dice=[1])
    scene.fight.winner = winner
    close_scene(scene.fight, 100)
    assert (scene.points("Foe"), scene.points("Hero"), scene.points("Ally")) == (60, 50 + earned, 50 + earned)


@pytest.mark.worked(32, 33, 36)
@pytest.mark.parametrize(
    ("tier", "duration", "recoverable", "points"),
    [
        *[(1, SCENE, False, 40), (2, SCENE, True, 40), (3, ROUND, False, 40)],
        *[(3, SCENE, False, 80), (2, ROUND, False, 20), (5, INDEFINITE, False, 240)],
    ],
)
def test_what_a_complication_is_worth(tier, duration, recoverable, points):
    assert award(tier, duration, recoverable) == points


@pytest.mark.rule("hp-award.mechanical-complications")
def test_a_heros_complication_is_paid_for_when_the_scene_ends():
    scene = Scene(sheet("Hero", complications=[FEAR]))
    spring(scene.fight, scene["Hero"], scene["Hero"].character.troubles[0])
    assert (scene.conditions("Hero"), scene.points("Hero")) == ({"Disabled": 1}, 0)
    close_scene(scene.fight)
    assert scene.points("Hero") == 40


@pytest.mark.rule("hp-award.mechanical-complications")
def test_players_share_the_price_of_a_foes_complication_and_may_go_into_debt():
    scene = Scene(PAIR, sheet("Foe", complications=[FEAR]), hero_points=5)
    scene.turn("Hero", "turn: Exploit Foe")
    assert (scene.conditions("Foe"), scene.points("Hero"), scene.points("Ally")) == (
        {"Disabled": 1},
        -15,
        -15,
    )
    scene.turn("Ally")
    assert not says(scene.offered("turn"), "Exploit")


def deprived(loses, lasts="scene"):
    scene = Scene(sheet("Hero", complications=[{"name": "Drained", "loses": loses, "lasts": lasts}], **KIT))
    spring(scene.fight, scene["Hero"], scene["Hero"].character.troubles[0])
    return scene


@pytest.mark.rule("hp-award.power-loss")
@pytest.mark.parametrize(
    ("loses", "lasts", "left", "points"),
    [
        ("Blast", "scene", ["Ray", "Net"], 10),
        ("Blast", "round", ["Ray", "Net"], 4),
        ("Ray", "scene", ["Blast", "Net"], 3),  # the slot's 6 VP
        ("Gadgets, Ray", "scene", ["Blast"], 15),  # the array's 30 PP
        ("all powers", "scene", [], 25),
    ],
)
def test_power_loss_pays_by_the_points_lost(loses, lasts, left, points):
    scene = deprived(loses, lasts)
    assert [power.name for power in scene["Hero"].character.powers[1:]] == left
    close_scene(scene.fight)
    assert (len(scene["Hero"].character.powers), scene.points("Hero")) == (4, points)


def test_a_longer_power_loss_pays_in_every_scene():
    scene = deprived("Blast", "episode")
    close_scene(scene.fight)
    close_scene(scene.fight)
    assert (len(scene["Hero"].character.powers), scene.points("Hero")) == (3, 20)


def test_a_complication_can_only_lose_what_the_sheet_has():
    draft = sheet("Hero", complications=[{"name": "Drained", "loses": "Blats"}], **KIT)
    assert "Did you mean 'blast'?" in itemise(Sheet.model_validate(draft)).problems[0]


def test_companions_are_called_in_together_and_survive_a_save():
    tank = [{"name": "Ann", "pl": 9}, {"name": "Bob", "pl": 9, "modifiers": "Shared Actions, Shared Body"}]
    keys = {"hero_points": 100, "allies": [{"sheet": sheet("Tank", companions=tank)}]}
    scene, later = Scene(**keys), Scene(**keys)
    scene.turn("Hero", "turn: Request Support: Tank")
    snapshot.load(later.fight, snapshot.dump(scene.fight), all_rules())
    for each in (scene, later):
        ann, bob = each["Ann (Tank)"], each["Bob (Tank)"]
        assert (ann.rank, bob.rank, bob.out, each.points("Hero")) == (3, 3, "in reserve", 40)
        assert ann.seat is bob.seat and ann.character.pl == 9
        each.turn("Ann (Tank)", "track: Change to Bob")
        assert bob.present()
