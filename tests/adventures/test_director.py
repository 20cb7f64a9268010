from tests.scripted import sheet
from tests.stories import FORK, TASK, Run


def test_extra_effort_lasts_through_the_following_scene_and_no_longer():
    scenes = {
        "one": {"title": "One", "task": TASK, "next": "talk"},
        "talk": {"title": "Talk", "next": "two"},
        "two": {"title": "Two", "task": TASK, "next": FORK},
    }
    run = Run(scenes, dice=[1, 6, 16], answers=["reroll: Reroll"], hero_points=0)
    assert (run.on_entry["two"], run.on_entry["won"]) == (["Fatigued"], [])


def test_an_episode_long_condition_ends_with_its_episode():
    curse = {"name": "Curse", "condition": "Weakened", "lasts": "episode"}
    scenes = {
        "one": {"title": "One", "task": TASK, "complication": curse, "next": "two"},
        "two": {"title": "Two", "next": "three"},
        "three": {"title": "Three", "episode": "Later", "next": "won"},
    }
    run = Run(scenes, dice=[16])
    assert (run.on_entry["two"], run.on_entry["three"]) == (["Weakened"], [])
    assert run.director.summary()["episodes"] == 2


def test_flags_change_a_fight_and_foes_follow_the_heros_level():
    twists = {
        "seen": {"joins": [{"sheet": sheet("Guard", pl=8)}], "handicaps": "Injured"},
        "not seen": {"conditions": "Dazed"},
    }
    fight = {"villains": [{"sheet": sheet("Foe")}], "twists": twists}
    scenes = {"brawl": {"title": "Brawl", "sets": "seen", "fight": fight, "next": FORK}}
    _, foe, guard = Run(scenes, sheet("Hero", pl=12), steps=1).stage.fight.combatants
    assert (foe.character.pl, guard.character.pl, guard.health.defense) == (12, 10, 10)
    assert [held.kind.name for held in foe.health.conditions] == ["Injured"]
