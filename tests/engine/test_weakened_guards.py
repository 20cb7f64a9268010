import pytest

from tests.scripted import Scene, sheet


@pytest.mark.parametrize(("condition", "spared"), [("", 2), ("Weakened", 1), ("Crippled", 0)])
def test_a_withstand_in_effect_weakens_with_its_user(condition, spared):
    scene = Scene([sheet("Hero", powers={"Ward": "Defend (Ranged; Withstand 2)"}), sheet("Pal")])
    scene.turn("Hero", "turn: Ward, guarding Pal", dice=[2])
    if condition:
        scene.give("Hero", condition)
    scene["Foe"].spot = scene["Pal"].spot
    scene.turn("Foe", "turn: Basic attack at Pal", dice=[16, 12])
    assert sum(scene.conditions("Pal").values()) == 4 - spared
