import pytest

from ai.agents import AGENTS
from ai.agents.table import AgentTable
from engine.combat.ending import stalemate
from engine.combat.field import Spot
from engine.combat.modes import FULL, NONE, PARTIAL, TOTAL
from engine.combat.rounds import run, step
from engine.combat.sight import concealment
from engine.combat.state import DRAW
from engine.combat.targeting import can_target, cover
from engine.core.dice import stream
from tests.scripted import Scene, sheet

ROOM = {"distance": 20, "width": 40, "depth": 40, "ceiling": 20}
ACROSS = {"start": [0, -20], "end": [0, 20], "resistance": 10}
SHORT = {"start": [0, -6], "end": [0, 6], "resistance": 40}
UNBREAKABLE = ACROSS | {"resistance": 40}


def shooter(attack="Flash", name="Hero", **keys):
    return sheet(name, powers={"Bolt": f"Attack ({attack}; Ranged)"}, **keys)


def bolt(scene):
    return scene["Hero"].character.powers[1].whole


def cover_of_foe(scene):
    return cover(scene.fight, scene["Hero"], bolt(scene), scene["Hero"].spot, scene["Foe"].spot)


def hidden(scene):
    return concealment(scene.fight, scene["Hero"], scene["Hero"].spot, scene["Foe"], scene["Foe"].spot)


def can_shoot(scene):
    return can_target(scene.fight, scene["Hero"], bolt(scene), scene["Hero"].spot, scene["Foe"])


def hand_to_the_ai(scene, seed=1, agent="utility"):
    agents = [AGENTS[agent](), AGENTS[agent]()]
    scene.fight.table = AgentTable(agents, stream(seed, "dice"), stream(seed, "ai"))
    scene.fight.order = []
    scene.fight.round = 0
    return scene.fight


def targets(fight):
    return [event["target"] for event in fight.log if event["kind"] == "attack"]


@pytest.mark.rule("scenery.wall")
@pytest.mark.parametrize("delivery", ["Contact", "Flash", "Afflict", "Impose", "Infuse"])
def test_total_cover_stops_every_delivery(delivery):
    assert not can_shoot(Scene(shooter(delivery), walls=ACROSS | {"opacity": "transparent"}, **ROOM))


@pytest.mark.parametrize(
    ("height", "x", "level"), [(2, 7, NONE), (3, 7, PARTIAL), (5, 7, FULL), (5, 0, NONE)]
)
def test_a_low_wall_covers_whoever_is_beside_it(height, x, level):
    scene = Scene(shooter(), walls={"start": [x, -9], "end": [x, 9], "height": height}, **ROOM)
    assert (cover_of_foe(scene), hidden(scene)) == (level, NONE)


@pytest.mark.parametrize(("opacity", "level"), [("opaque", TOTAL), ("tinted", FULL), ("transparent", NONE)])
def test_a_wall_conceals_as_far_as_it_is_opaque(opacity, level):
    assert hidden(Scene(walls=ACROSS | {"opacity": opacity}, **ROOM)) == level


def test_a_curtain_conceals_and_gives_no_cover():
    scene = Scene(shooter(), walls=ACROSS | {"curtain": True}, **ROOM)
    assert (cover_of_foe(scene), hidden(scene)) == (NONE, TOTAL)


def test_an_area_stops_at_a_wall():
    foes = [
        {"sheet": sheet(name), "at": at}
        for name, at in (("Foe", [-3, 9]), ("Near", [-3, 5]), ("Far", [3, 5]))
    ]
    scene = Scene(sheet("Hero", powers={"Blast": "Attack (Burst Area)"}), foes, walls=ACROSS, **ROOM)
    scene.turn("Hero")
    assert [label for label in scene.offered("turn") if "catching" in label] == ["Blast, catching Foe, Near"]


def test_a_move_stops_at_a_wall():
    scene = Scene(walls=ACROSS, **ROOM)
    scene.turn("Hero", "turn: Close on Wall", dice=[1])
    assert -6 < scene["Hero"].spot.x < 0


def test_a_door_opens_as_a_free_action():
    scene = Scene(shooter(), walls=ACROSS | {"door": "shut"}, **ROOM | {"distance": 8})
    scene.turn("Hero", "turn: Open Door", "turn: Bolt at Foe", dice=[1])
    assert can_shoot(scene)


def test_a_locked_door_does_not():
    scene = Scene(walls=ACROSS | {"door": "locked"}, **ROOM | {"distance": 8})
    scene.turn("Hero")
    assert "Open Door" not in scene.offered("turn")


@pytest.mark.rule("scenery.blast")
def test_a_breach_lets_the_attack_through_and_leaves_full_cover():
    scene = Scene(shooter(), walls=ACROSS, **ROOM)
    scene.turn("Hero", "turn: Bolt at Foe, through Wall", dice=[11, 10, 1])
    assert scene.check("accuracy", 1).dc == 26
    assert (cover_of_foe(scene), hidden(scene)) == (FULL, FULL)


def test_cover_that_holds_stops_the_attack():
    scene = Scene(shooter(), walls=ACROSS, **ROOM)
    scene.turn("Hero", "turn: Bolt at Foe, through Wall", dice=[11, 11])
    assert not can_shoot(scene)


@pytest.mark.parametrize(("die", "dc", "left"), [(10, 23, FULL), (5, 21, NONE)])
def test_blasting_a_piece_of_cover(die, dc, left):
    piece = {"name": "Van", "at": [7, 0], "level": "full", "resistance": 10}
    scene = Scene(shooter(), cover=piece, **ROOM)
    scene.turn("Hero", "turn: Bolt at Foe, through Van", dice=[11, die, 1])
    assert (scene.check("accuracy", 1).dc, cover_of_foe(scene)) == (dc, left)


def test_the_ai_goes_round_a_wall():
    fight = hand_to_the_ai(Scene(walls=SHORT, **ROOM))
    assert run(fight) != DRAW
    assert "Wall" not in targets(fight)


def test_the_ai_goes_through_a_door():
    walls = [UNBREAKABLE | {"end": [0, 10]}, UNBREAKABLE | {"start": [0, 15]}]
    door = {"start": [0, 10], "end": [0, 15], "door": "shut", "resistance": 40}
    assert run(hand_to_the_ai(Scene(walls=[*walls, door], **ROOM))) != DRAW


def test_the_ai_flies_over():
    scene = Scene(sheet("Hero", utilities="Flight"), walls=UNBREAKABLE | {"height": 12}, **ROOM)
    assert run(hand_to_the_ai(scene)) != DRAW


def test_the_ai_finds_the_weak_part_of_a_wall_and_breaks_it():
    weak = {"name": "Boards", "start": [0, 14], "end": [0, 20], "material": "wood"}
    fight = hand_to_the_ai(Scene(walls=[UNBREAKABLE | {"end": [0, 14]}, weak], **ROOM))
    assert run(fight) != DRAW
    assert targets(fight)[0] == "Boards"


@pytest.mark.parametrize(
    ("hero", "wall", "over"),
    [
        (sheet("Hero"), UNBREAKABLE, True),
        (sheet("Hero"), ACROSS, False),
        (sheet("Hero"), SHORT, False),
        (sheet("Hero"), UNBREAKABLE | {"door": "shut"}, False),
        (shooter("Flash; Phasing"), UNBREAKABLE, False),
    ],
)
def test_a_wall_is_a_stalemate_only_if_nobody_can_get_past_it(hero, wall, over):
    assert stalemate(Scene(hero, walls=wall, **ROOM).fight) == over


@pytest.mark.parametrize(("bystanders", "caught"), [([], 2), ({"at": [30, 0], "count": 2}, 1)])
def test_the_ais_heroes_keep_their_areas_off_bystanders(bystanders, caught):
    foes = {"sheet": sheet("Foe"), "count": 2}
    hero = shooter("Burst Area", measures={"range": 2}, skills={"prowess": 30})
    fight = hand_to_the_ai(Scene(hero, foes, distance=60, bystanders=bystanders))
    step(fight)
    step(fight)
    assert len(targets(fight)) <= caught and not any("Bystander" in name for name in targets(fight))
    assert bystanders or len(targets(fight)) == 2


@pytest.mark.rule("extra.phasing")
def test_phasing_ignores_total_cover():
    scene = Scene(shooter("Flash; Phasing"), walls=ACROSS, **ROOM)
    scene.turn("Hero", "turn: Bolt at Foe", dice=[1])
    assert scene.check("accuracy").dc == 21


def test_phasing_does_not_help_to_aim():
    assert not can_shoot(Scene(shooter("Contact; Phasing"), walls=ACROSS, **ROOM))


@pytest.mark.rule("extra.indirect")
def test_indirect_starts_from_past_the_cover():
    scene = Scene(shooter("Flash; Indirect"), cover={"at": [7, 0], "level": "full"}, **ROOM)
    assert cover_of_foe(scene) == NONE
    assert can_shoot(Scene(shooter("Flash; Indirect"), walls=SHORT, **ROOM))
    assert not can_shoot(Scene(shooter("Flash; Indirect"), walls=ACROSS, **ROOM))


def test_a_close_indirect_attack_reaches_as_a_ranged_one():
    assert can_shoot(Scene(sheet("Hero", powers={"Bolt": "Attack (Indirect)"}), **ROOM))


@pytest.mark.rule("extra.ricochet")
def test_ricochet_needs_something_to_bounce_off():
    side = {"start": [-20, 12], "end": [20, 12]}
    assert can_shoot(Scene(shooter("Flash; Ricochet"), walls=[SHORT, side], **ROOM))
    assert not can_shoot(Scene(shooter("Flash; Ricochet"), walls=SHORT, **ROOM))


@pytest.mark.parametrize(("ranks", "longest"), [(1, 2), (2, 3)])
def test_a_ricocheting_line_leaps_from_foe_to_foe(ranks, longest):
    foes = [{"sheet": sheet(name), "at": [10, y]} for name, y in (("A", -15), ("B", 0), ("C", 15))]
    scene = Scene(sheet("Hero", powers={"Arc": f"Attack (Line Area, Ricochet {ranks})"}), foes, **ROOM)
    scene.turn("Hero")
    assert max(label.count(",") for label in scene.offered("turn") if "Arc, catching" in label) == longest


def test_the_ai_threads_a_maze_of_fifty_walls():
    walls = [
        {"start": [20 * row - 40, 10 * at - 55], "end": [20 * row - 40, 10 * at - 45], "resistance": 40}
        for row in range(5)
        for at in range(11)
        if at != (0 if row % 2 else 10)
    ]
    assert run(hand_to_the_ai(Scene(walls=walls, distance=110, width=120, depth=110, ceiling=12))) != DRAW


def test_a_threatened_bystander_is_attacked():
    fight = hand_to_the_ai(
        Scene(distance=200, bystanders={"name": "Pat", "at": [100, 4], "threatened": True})
    )
    run(fight)
    assert targets(fight)[0] == "Pat"


def test_the_ai_shoots_a_flimsy_machine_that_is_firing_on_it():
    gun = {"name": "Gun", "at": [0, 9], "pl": 12, "attack": "Attack (Ranged)", "material": "glass"}
    fight = hand_to_the_ai(Scene(shooter(), objects=gun, **ROOM))
    run(fight)
    assert "Gun" in targets(fight)


def blast(attack="Flash/Energy, Burst Area", wall=None, **keys):
    """A burst on two foes, with a wall just behind them and a third foe behind that."""
    foes = [sheet("Foe"), sheet("Other"), sheet("Hidden")]
    walls = {"start": [44, -60], "end": [44, 60], "resistance": 10} | (wall or {})
    scene = Scene(shooter(attack, measures={"range": 2}), foes, distance=80, walls=walls, **keys)
    for name, x, y in (("Foe", 40, 0), ("Other", 40, 3), ("Hidden", 47, 0)):
        scene[name].spot = Spot(x, y)
    return scene


@pytest.mark.rule("scenery.collateral")
def test_an_area_wrecks_the_wall_that_shelters_someone_from_it():
    scene = blast()
    scene.turn("Hero", "turn: Bolt, catching Foe, Other", dice=[1, 1, 1, 2])
    assert "Wrecked" in scene.conditions("Wall") and scene.fight.zones == []
    assert scene.conditions("Hidden") == {} and scene["Hero"].marks == []


def test_an_area_wrecks_breakable_cover():
    far = {"start": [100, -9], "end": [100, 9]}
    scene = blast(wall=far, cover={"name": "Crates", "at": [40, -12], "resistance": 10})
    scene.turn("Hero", "turn: Bolt, catching Foe, Other, Hidden", dice=[1, 1, 1, 1, 2])
    assert scene.fight.field.cover[0].level == NONE and scene.conditions("Wall") == {}


@pytest.mark.parametrize("attack", ["Flash/Mental, Burst Area", "Flash/Energy, Burst Area, Selective"])
def test_some_areas_spare_walls(attack):
    scene = blast(attack)
    scene.turn("Hero", "turn: Bolt, catching Foe, Other", dice=[1, 1])
    assert scene.conditions("Wall") == {}


def test_a_line_hits_the_wall_that_it_points_at():
    scene = blast("Flash/Energy, Line Area", {"start": [14, -60], "end": [74, 60]})
    scene["Other"].spot = Spot(30, 0)
    scene.turn("Hero", "turn: Bolt, catching Foe, Other", dice=[1, 1, 1, 10])
    assert "Breached" in scene.conditions("Wall")


@pytest.mark.parametrize("agent", ["nearest", "focus"])
def test_the_baselines_break_a_wall_with_no_way_round(agent):
    fight = hand_to_the_ai(Scene(walls=ACROSS, **ROOM), agent=agent)
    assert run(fight) != DRAW and "Wall" in targets(fight)


def test_the_ai_walks_round_one_wall_to_break_the_one_that_matters():
    screen = {"name": "Screen", "start": [-6, -5], "end": [-6, 5], "resistance": 12}
    fight = hand_to_the_ai(Scene(walls=[screen, ACROSS], **ROOM))
    assert run(fight) != DRAW
    assert "Wall" in targets(fight) and "Screen" not in targets(fight)


def test_a_wall_is_not_its_own_cover_against_a_burst_behind_it():
    scene = blast(wall={"start": [30, 8], "end": [30, 30]})
    scene.turn("Hero", "turn: Bolt, catching Foe, Other, Hidden", dice=[1, 1, 1, 1, 20])
    assert scene.check("resistance").circumstance == 0
