from tests.scripted import Scene, sheet

ATTACK = "turn: Basic attack at Ward"


def guarded(**keys):
    return Scene([sheet("Ward"), sheet("Guard", stats={"resistance": 12})], **keys)


def test_a_reroll_bought_for_interpose_also_covers_the_resistance_check():
    scene = guarded(hero_points=30)
    # 25 to hit. Interpose fails on a 2, and succeeds on the rerolled 6+10. Resistance: 1, rerolled to 4+10.
    scene.turn(
        "Foe", ATTACK, "interpose: Interpose", "reroll: Reroll", "reroll: already paid", dice=[15, 2, 6, 1, 4]
    )
    assert scene.conditions("Ward") == {}
    assert scene.conditions("Guard") == {"Tagged": 1}
    assert scene.points("Guard") == 0
