import json

import jsonschema
import pytest
from ruamel.yaml import YAML
from typer.testing import CliRunner

from adventures import ADVENTURES, ENCOUNTERS, SHEETS
from adventures.casting import archetypes, invent
from engine.core.ranks import RANKS
from engine.sheets.drafting import problems
from engine.sheets.encounter import read_sheet
from engine.sheets.errors import InputError
from solo.cli.app import app


def solo(*words, typed=""):
    return CliRunner().invoke(app, [str(word) for word in words], input=typed, catch_exceptions=False).stdout


@pytest.mark.parametrize("kind", archetypes())
def test_a_random_character_is_legal_at_any_level_and_rank(kind):
    for seed, (rank, pl) in enumerate(zip(RANKS, (0, 4, 7, 10, 16), strict=True)):
        draft = invent(kind, pl, rank, seed)
        assert (problems(draft), draft["pl"], draft["rank"]) == ([], pl, rank)
    assert draft.get("arrays") or draft.get("powers")


def test_a_seed_gives_one_character_and_another_seed_another():
    sheets = [solo("new", "--archetype", "Blaster", "--seed", seed) for seed in (1, 1, 2)]
    assert sheets[0] == sheets[1] != sheets[2]


def test_a_new_sheet_reads_back_and_is_never_overwritten(tmp_path):
    file = tmp_path / "new.yaml"
    made = json.loads(solo("new", file, "--archetype", "any", "--name", "No: 007", "--pl", 8, "--json"))
    assert read_sheet(file).model_dump(include=set(made)) == made
    with pytest.raises(InputError, match="already exists"):
        solo("new", file, "--archetype", "any")
    assert read_sheet(file).name == "No: 007"


def test_the_guide_builds_what_is_typed_and_survives_mistakes(tmp_path):
    lines = [
        *["Cinder", "eleven", "9", "", ""],
        *["force 11", "Stealth: 5", "flight", "Power Attack", "Sting: Attack (Injury Tree; Brutul)"],
        *["Sting: Attack (Injury Tree; Brutal)", "Tricks > Net: Attack (Restraining)", "? brutal"],
        *["drop flight", "drop wings", "Defiance", "undo", "stance nonsense", "list extras", "(", "done"],
    ]
    said = solo("new", tmp_path / "cinder.yaml", typed="\n".join(lines))
    sheet = read_sheet(tmp_path / "cinder.yaml")
    assert (sheet.pl, sheet.stats, sheet.skills) == (9, {"force": 11}, {"stealth": 5})
    assert (sheet.advantages, sheet.utilities) == (["Power Attack"], [])
    assert sheet.attack_names() == ["Sting", "Net", "Basic attack"]
    assert "Did you mean 'Brutal'" in said and "no 'wings'" in said and "33 of 90 PP" in said


def test_leaving_the_guide_early_prints_the_work_so_far(tmp_path):
    assert "Flight" in solo("new", tmp_path / "x.yaml", typed="A\n\n\n\nFlight\n").partition("Not saved")[2]
    assert not (tmp_path / "x.yaml").exists()


def validator(kind):
    schema = json.loads(solo("schema", kind))
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator(schema)


@pytest.mark.parametrize(
    ("kind", "shelf"), [("sheet", SHEETS), ("encounter", ENCOUNTERS), ("adventure", ADVENTURES)]
)
def test_the_schemas_accept_all_shipped_content(kind, shelf):
    check = validator(kind)
    for file in shelf.glob("*.yaml"):
        check.validate(YAML(typ="safe").load(file))


@pytest.mark.parametrize("keys", [{"rank": "captain"}, {"pl": "ten"}, {"stats": {"charm": 3}}, {"power": {}}])
def test_the_sheet_schema_catches_mistakes(keys):
    check = validator("sheet")
    assert check.is_valid({"name": "A", "pl": 3, "advantages": "Evasion, Takedown"})
    assert not check.is_valid({"name": "A", "pl": 3} | keys)
