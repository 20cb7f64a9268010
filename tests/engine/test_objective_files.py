import pytest

from adventures.graph import read_adventure
from engine.combat.objectives import bulletins
from engine.sheets.encounter import Encounter, read_encounter
from engine.sheets.errors import InputError
from engine.sheets.lineup import Lineup
from engine.sheets.source import Source
from tests.scripted import ScriptedTable

HEAD = """\
heroes: {sheet: {name: Hero, pl: 10}}
villains: [{sheet: {name: Boss, pl: 10}}, {sheet: {name: Thug, pl: 5}, count: 2}]
objects: {name: the bell, at: [0, 9], mass: 0}
bystanders: {name: Clerk, count: 3}
objectives:
"""


def read(tmp_path, text):
    file = tmp_path / "fight.yaml"
    file.write_text(f"{HEAD}  {text}\n", encoding="utf-8")
    return read_encounter(Source(file), [])


@pytest.mark.parametrize(
    ("text", "task"),
    [
        ("villains: Escape", "get 2 of the 3 of them away by the west edge"),
        ("villains: {escape: }", "get 2 of the 3 of them away by the west edge"),
        ("villains: {escape: all, exit: North}", "get all 3 of them away by the north edge"),
        ("villains: {escape: 1}", "get 1 of the 3 of them away by the west edge"),
        ("villains: escape thug 2", "get Thug 2 away by the west edge"),
        ("villains: steal", "carry off the loot by the east edge"),
        ("villains: {steal: Bell, rounds: 6}", "carry off the bell by the east edge, within 6 rounds"),
        ("villains: guard boss", "guard Boss for 5 rounds"),
        ("heroes: guard", "guard their ground for 5 rounds"),
        ("heroes: {guard: the gate, kind: place, at: [0, 0]}", "guard the gate for 5 rounds"),
        ("heroes: {guard: the mayor, kind: person, rounds: 3}", "guard the mayor for 3 rounds"),
        ("heroes: hold out", "hold out for 5 rounds"),
        ("heroes: {Hold Out: 8}", "hold out for 8 rounds"),
        ("heroes: rescue", "free the captive, and get them out by the west edge"),
        ("heroes: {rescue: clerk, count: 2}", "free 2 of the 3 captives, and get them out by the west edge"),
        ("heroes: rescue the clerks", "free all 3 captives, and get them out by the west edge"),
        ("{heroes: guard the gem, villains: steal the gem}", "guard the gem for 5 rounds"),
    ],
)
def test_an_objective_takes_a_line(tmp_path, text, task):
    encounter = read(tmp_path, text)
    saved = Encounter.model_validate_json(encounter.model_dump_json())
    assert saved.objectives.model_dump() == encounter.objectives.model_dump()
    assert f"must {task}." in bulletins(Lineup(saved).fight(ScriptedTable()))[-1]


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("vilains: escape", "Did you mean 'villains'?"),
        ("steal: the bell", "say whose objective"),
        ("villains: stael", "Did you mean 'steal'?"),
        ("villains: {steal: the bel}", "Did you mean 'the bell'?"),
        ("villains: {steal: Clerk}", "not one of the objects"),
        ("villains: {steal: the bell, at: [1, 1]}", "on the field already"),
        ("villains: {escape: Bos}", "Did you mean 'Boss'?"),
        ("villains: {escape: 9}", "only 3"),
        ("villains: {escape: all, exit: nort}", "Did you mean 'north'?"),
        ("villains: {escape: all, steal: the bell}", "one objective"),
        ("villains: {exit: north}", "say what the objective is"),
        ("heroes: {guard: the mayor}", "add 'kind: person'"),
        ("heroes: {hold out: ages}", "a whole number"),
        ("heroes: {hold out: 4, exit: north}", "'exit' is only for"),
    ],
)
def test_a_mistake_gives_its_line_and_a_suggestion(tmp_path, text, advice):
    with pytest.raises(InputError, match=r"fight\.yaml, line 6") as raised:
        read(tmp_path, text)
    assert advice in str(raised.value)


def test_an_adventure_is_checked_too(tmp_path):
    file = tmp_path / "tale.yaml"
    file.write_text(
        "name: Tale\nscenes:\n  chase:\n    title: Run\n    next: end\n    fight:\n      villains: lumper\n"
        "      objectives: {villains: escape lumpr}\n  end: {title: Done, ending: over}\n",
        encoding="utf-8",
    )
    with pytest.raises(InputError, match=r"line 8.*Did you mean 'Lumper'"):
        read_adventure(Source(file))
