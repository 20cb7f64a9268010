import pytest

from tests.scripted import Scene, sheet

ATTACK = "turn: Basic attack at Ward"
STEP_IN = "interpose: Interpose"


def guarded(**keys):
    return Scene([sheet("Ward"), sheet("Guard", stats={"resistance": 12})], **keys)


@pytest.mark.rule("action.interpose")
def test_a_reroll_bought_for_interpose_also_covers_the_resistance_check():
    scene = guarded(hero_points=30)
    # 25 to hit. Interpose fails on a 2, and succeeds on the rerolled 6+10. Resistance: 1, rerolled to 4+10.
    scene.turn("Foe", ATTACK, STEP_IN, "reroll: Reroll", "reroll: already paid", dice=[15, 2, 6, 1, 4])
    assert scene.conditions("Ward") == {}
    assert scene.conditions("Guard") == {"Tagged": 1}
    assert scene.points("Guard") == 0


def team(ward=None, guard=None, foe=None, **keys):
    return Scene(
        [sheet("Ward", **ward or {}), sheet("Guard", **guard or {})], sheet("Foe", **foe or {}), **keys
    )


def tags(scene):
    return [scene.conditions(name).get("Tagged", 0) for name in ("Ward", "Guard")]


def test_a_miss_gives_nothing_to_interpose_against():
    scene = team()
    scene.turn("Foe", ATTACK, dice=[10])
    assert scene.offered("interpose") == []


@pytest.mark.rule("action.interpose")
@pytest.mark.parametrize(("defense", "dice", "taken"), [(5, [19], 2), (10, [19], 1), (14, [], 0)])
def test_a_full_interpose_reads_the_same_roll_against_the_interposers_defense(defense, dice, taken):
    scene = team(guard={"stats": {"defense": defense}})
    scene.turn("Foe", ATTACK, STEP_IN, dice=[13, 23 - defense, *dice])
    assert tags(scene) == [0, taken]


@pytest.mark.rule("action.interpose")
def test_the_attacker_may_give_up_after_a_full_interpose():
    scene = team()
    scene.turn("Foe", ATTACK, STEP_IN, "victim: Give up", dice=[12, 16])
    assert tags(scene) == [0, 0]
    assert scene.offered("draw") == []


def test_two_degrees_let_the_interposer_force_the_attack_onto_itself():
    scene = team()
    scene.turn("Foe", ATTACK, STEP_IN, "draw: Make the attacker", dice=[12, 17, 19])
    assert tags(scene) == [0, 1]
    assert scene.offered("victim") == []


def test_a_partial_interpose_keeps_the_degrees_against_the_ally():
    scene = team(guard={"stats": {"defense": 15}})
    scene.turn("Foe", ATTACK, STEP_IN, dice=[17, 7, 19])
    assert tags(scene) == [0, 2]
    assert scene.offered("victim") == []


def test_the_allys_injuries_do_not_pass_to_the_interposer():
    scene = team()
    scene.give("Ward", "Maimed")
    scene.turn("Foe", ATTACK, STEP_IN, dice=[15, 12, 6])
    assert scene.conditions("Guard") == {"Bruised": 1, "Tagged": 1, "Dazed": 1}


def test_a_selective_attack_may_ignore_a_partial_interpose():
    scene = team(foe={"powers": {"Zap": "Attack (Selective)"}})
    scene.turn("Foe", "turn: Zap at Ward", STEP_IN, "victim: Ward", dice=[15, 12, 19])
    assert tags(scene) == [1, 0]


@pytest.mark.parametrize(("victim", "taken"), [("Ward", [1, 0]), ("Guard", [0, 1])])
def test_after_a_failed_interpose_the_attacker_picks_the_victim(victim, taken):
    scene = team()
    scene.turn("Foe", ATTACK, STEP_IN, f"victim: {victim}", dice=[15, 10, 19])
    assert tags(scene) == taken


@pytest.mark.parametrize(("die", "again"), [(10, False), (12, True), (15, True)])
def test_only_a_failure_forbids_interposing_until_the_next_round(die, again):
    scene = team()
    scene.turn("Foe", ATTACK, STEP_IN, dice=[15, die, 19])
    scene.end_round("Foe", ATTACK, dice=[15, 19])
    assert bool(scene.offered("interpose")) == again
    scene.turn("Foe", ATTACK, dice=[15, 19])
    assert scene.offered("interpose")


def test_interposing_costs_no_action():
    scene = team()
    scene.turn("Foe", ATTACK, STEP_IN, "victim: Give up", dice=[12, 16])
    scene.turn("Guard", "turn: attack at Foe", "turn: ft north", dice=[11, 19, 1])
    assert scene.conditions("Foe") == {"Tagged": 1}


@pytest.mark.parametrize(
    ("condition", "able"),
    [
        *[("Dazed", True), ("Staggered", True), ("Distracted", True)],
        *[("Stunned", False), ("Vulnerable", False), ("Restrained", False), ("Disoriented", False)],
    ],
)
def test_interposing_is_a_reaction_with_full_movement_and_partial_focus(condition, able):
    scene = team()
    scene.give("Guard", condition)
    scene.turn("Foe", ATTACK, dice=[15, 19])
    assert bool(scene.offered("interpose")) == able


def spread_out(guard_at):
    places = {"Ward": [0, 0], "Guard": guard_at}
    foe = {"sheet": sheet("Foe", measures={"range": 4}), "at": [100, 0]}
    return Scene([{"sheet": sheet(name), "at": at} for name, at in places.items()], foe)


@pytest.mark.parametrize(
    ("at", "offers"),
    [([-30, 0], ["Interpose for Ward"]), ([60, 20], ["Step into the line of fire for Ward"]), ([-60, 0], [])],
)
def test_the_interposer_must_reach_the_ally_or_the_line_of_fire_in_one_move(at, offers):
    scene = spread_out(at)
    scene.turn("Foe", ATTACK, dice=[15, 19])
    assert scene.offered("interpose")[1:] == offers


def test_stepping_into_the_line_of_fire_is_never_better_than_partial():
    scene = spread_out([60, 20])
    scene.turn("Foe", ATTACK, "interpose: line of fire", dice=[12, 19, 19])
    assert tags(scene) == [0, 1]
    assert scene.offered("victim") == scene.offered("draw") == []


def test_an_interposer_inside_an_area_suffers_it_twice():
    scene = team(foe={"powers": {"Boom": "Attack (Burst Area)"}})
    scene.turn("Foe", "turn: Boom, catching", STEP_IN, dice=[12, 11, 19, 12, 19])
    assert tags(scene) == [0, 2]


@pytest.mark.parametrize(("rank", "total"), [("major", 12), ("mundane", 22)])
def test_interposing_for_someone_much_weaker_is_heroic(rank, total):
    scene = team(ward={"rank": rank})
    scene.turn("Foe", ATTACK, STEP_IN, dice=[15, 15, 19])
    assert scene.check("interpose").total(2) == total


def test_a_bonus_bought_for_interpose_also_covers_the_resistance_check():
    scene = team(hero_points=15)
    scene["Ward"].seat.purse.points = 0
    scene.turn("Foe", ATTACK, STEP_IN, "bonus: +2", dice=[15, 13, 9])
    assert scene.conditions("Guard") == {"Bruised": 1, "Tagged": 1}
    assert scene.points("Guard") == 0


def test_whoever_is_hit_after_an_interpose_may_negate():
    scene = team(hero_points=30)
    scene.turn("Foe", ATTACK, STEP_IN, "negate: Negate", dice=[15, 12, 5])
    assert tags(scene) == [0, 0]
    assert (scene.points("Ward"), scene.points("Guard")) == (30, 0)


def test_a_reroll_is_offered_when_only_a_partial_interpose_is_within_reach():
    scene = team(foe={"stats": {"accuracy": 15}}, hero_points=30)
    scene.turn("Foe", ATTACK, STEP_IN, dice=[19, 2, 19])
    assert "Guard" in [name for kind, name, _ in scene.table.asked if kind == "reroll"]


def test_modern_lethal_force_is_lethal_to_the_interposer_too():
    scene = team(lethality="modern")
    scene.turn("Foe", ATTACK, "lethal: Strike to kill", STEP_IN, dice=[15, 15, 10])
    assert "Injured" in scene.conditions("Guard")


def test_four_color_pays_an_interposer_who_takes_lethal_damage():
    scene = team()
    scene.give("Ward", "Wounded")
    scene.give("Guard", "Wounded")
    scene.turn("Foe", ATTACK, "lethal: Strike to kill", STEP_IN, dice=[15, 15, 10])
    assert "Dying" in scene.conditions("Guard")
    assert scene.points("Guard") == 40


def test_interposing_for_a_bystander_is_heroic():
    scene = Scene(bystanders=[{"name": "Kid", "at": [0, 3], "threatened": True}])
    scene.turn("Foe", "turn: at Kid", STEP_IN, dice=[12, 3, 19])
    assert (scene.check("interpose").heroic, scene.conditions("Kid")) == (10, {})


def test_phasing_may_ignore_a_partial_interpose():
    scene = team(foe={"powers": {"Ghost": "Attack (Phasing)"}})
    scene.turn("Foe", "turn: Ghost at Ward", STEP_IN, "victim: Hit Ward", dice=[15, 12, 19])
    assert tags(scene) == [1, 0]


@pytest.mark.parametrize(("tag", "heroic"), [("friend", 10), ("Friend of Guard", 10), ("friend of Bob", 0)])
def test_interposing_for_a_friend_is_heroic(tag, heroic):
    scene = team({"tags": [tag]})
    scene.turn("Foe", ATTACK, STEP_IN, dice=[15, 19, 19])
    assert scene.check("interpose").heroic == heroic


@pytest.mark.parametrize(("name", "heroic"), [("My brother, Ward", 10), ("Coward", 0)])
def test_interposing_for_an_npc_from_a_complication_is_heroic(name, heroic):
    scene = team(guard={"complications": [{"name": name, "condition": "Impaired"}]})
    scene["Ward"].seat.is_player = False
    scene.turn("Foe", ATTACK, STEP_IN, dice=[15, 19, 19])
    assert scene.check("interpose").heroic == heroic
