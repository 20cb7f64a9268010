import pytest

from ai.agents import AGENTS
from ai.agents.table import AgentTable
from ai.reasons import reason
from ai.valuation.position import win_chance
from engine.combat.field import Spot
from engine.combat.objectives import MET, objectives
from engine.combat.rounds import run
from engine.combat.state import HEROES
from engine.combat.turn import OWN_TURN, Turn
from engine.core.dice import stream
from engine.sheets.lineup import Lineup
from solo.menu import menu
from tests.builds import FIGHTER, mirror
from tests.scripted import Scene, sheet

GUNNER = sheet("Gunner", powers={"Gun": "Attack (Ranged)"})
FIGHTS = 12


def hint(scene, name, standards=1, moves=1):
    turn = Turn(OWN_TURN, scene.fight, scene[name], standards, moves)
    best = AGENTS["utility"]().explain(turn)[0]
    assert menu(turn, AGENTS["utility"]()).items[0].label == best.option.label()
    return best.option.label(), reason(turn, best)


def times_met(aim, agent):
    lineup = Lineup(mirror(FIGHTER, GUNNER, objectives={"heroes": aim}))
    met = 0
    for number in range(FIGHTS):
        agents = [AGENTS[agent](), AGENTS["utility"]()]
        fight = lineup.fight(AgentTable(agents, stream(1, "dice", number), stream(1, "ai", number)))
        run(fight)
        met += objectives(fight, True)[0][1].second == MET
    return met


@pytest.mark.parametrize("aim", ["steal", "escape", "rescue", "guard Gunner", {"hold out": 8}])
def test_utility_meets_each_objective_more_often_than_focus(aim):
    assert times_met(aim, "utility") > times_met(aim, "focus")


def test_the_fastest_goes_for_the_loot_while_the_rest_fight():
    heroes = [sheet("Slow"), sheet("Quick", measures={"speed": 1})]
    scene = Scene(heroes, objectives={"heroes": {"steal": "the bell", "at": [0, 40]}})
    assert hint(scene, "Quick") == ("Close on the bell", "Quick is the best placed to get the bell")
    assert "the bell" not in hint(scene, "Slow")[0]


def test_the_enemy_goes_for_the_carrier():
    aim = {"steal": "the bell", "at": [-15, -3]}
    scene = Scene(
        [sheet("Other"), sheet("Thief")], [GUNNER, sheet("Foe")], objectives={"heroes": aim}, distance=25
    )
    scene.turn("Thief", "turn: Pick up the bell", dice=[2])
    label, why = hint(scene, "Gunner", moves=0)
    assert label == "Gun at Thief" and why.startswith("Thief has the bell")


def test_a_rescuer_does_not_put_the_captive_down_half_way():
    scene = Scene(objectives={"heroes": {"rescue": "Ada", "at": [-3, 2]}})
    scene.turn("Hero", "turn: Free Ada", "turn: Carry Ada along", dice=[2])
    assert hint(scene, "Hero") == ("Make for the west edge", "to get Ada to safety")


def test_a_runner_buys_the_move_that_gets_it_out():
    scene = Scene(objectives={"heroes": {"escape": "Hero", "exit": [-30, 0]}}, hero_points=100)
    assert hint(scene, "Hero", 0, 0)[1] == "one more move reaches the exit"


def test_a_runner_is_cut_off():
    scene = Scene([sheet("Other"), sheet("Runner")], objectives={"heroes": "escape Runner"})
    scene["Runner"].spot = Spot(30.0, 0.0)
    assert hint(scene, "Foe")[0] == "Close on Runner"
    scene["Runner"].spot = Spot(90.0, 0.0)
    assert hint(scene, "Foe", standards=0) == ("Close on Runner", "to cut Runner off")


def test_a_guard_does_not_chase_and_goes_back_to_its_charge():
    scene = Scene(objectives={"heroes": {"guard": "the mayor", "kind": "person"}}, distance=50)
    assert "Foe" not in hint(scene, "Hero")[0]
    scene["Hero"].spot = Spot(-35.0, 50.0)
    assert hint(scene, "Hero") == ("Close on the mayor", "to stay by the mayor")


def test_a_guard_interposes_for_an_equal_only_if_it_is_their_charge():
    def interposes(**keys):
        scene = Scene([sheet("Envoy"), sheet("Guard")], **keys)
        scripted, agent, answers = scene.table.choose, AGENTS["utility"](), []

        def choose(request):
            if request.kind == "interpose":
                answers.append(agent.choose(request, stream(1, "ai")).verb)
            return scripted(request)

        scene.table.choose = choose
        scene.turn("Foe", "turn: Basic attack at Envoy", dice=[12, 19])
        return answers == ["interpose"]

    assert interposes(objectives={"heroes": "guard Envoy"}) and not interposes()


def test_a_side_that_only_has_to_hold_out_plays_safe():
    scene = Scene(objectives={"heroes": {"hold out": 3}})
    assert hint(scene, "Hero", moves=0) == ("Defend", "Hero only has to last 3 more rounds")


def test_progress_counts_in_the_position():
    scene = Scene(objectives={"heroes": {"escape": "Hero", "exit": [200, 0]}})
    at_first = win_chance(scene.fight, HEROES)
    scene["Hero"].spot = Spot(180.0, 0.0)
    assert at_first == pytest.approx(0.5, abs=0.01) and win_chance(scene.fight, HEROES) > 0.9


def test_a_carrier_far_from_the_exit_buys_no_action_to_attack_with():
    aim = {"steal": "the bell", "at": [-3, 0], "exit": [-140, 0]}
    scene = Scene(objectives={"heroes": aim}, hero_points=200, width=300)
    scene.turn("Hero", "turn: Pick up the bell", dice=[2])
    ranked = AGENTS["utility"]().explain(Turn(OWN_TURN, scene.fight, scene["Hero"], 0, 0))
    assert not any("one more attack" in each.why for each in ranked)
