"""Stunts, Reveals and allies in a person's game, and in the AI's."""

import io

import pytest

from adventures.script.adventure import Adventure
from ai.agents.table import AgentTable
from ai.agents.utility import Utility
from engine.combat.rounds import run
from engine.core.dice import stream
from engine.sheets.encounter import Encounter
from engine.sheets.lineup import Lineup
from solo.cli.screen import Screen
from solo.cli.terminal import Terminal
from solo.game import Game
from solo.saves import Save
from solo.stories import Setup
from tests.scripted import sheet

WARDED = sheet("Foe", utilities=["Standard Immunity (Total Resistance; Physical)"])


def encounter(hero, foe=None, **keys):
    sides = {"heroes": [{"sheet": hero}], "villains": [{"sheet": foe or sheet("Foe")}]}
    return Encounter.model_validate(sides | {"first_strike": "heroes", "distance": 5} | keys)


def pick(game, words):
    game.choose(next(option for option in game.request.options() if words in option.label()))


def test_a_written_stunt_is_priced_refused_and_replayed_from_a_save(tmp_path, monkeypatch, capsys):
    game = Game.start(Setup(seed=1, encounter=encounter(sheet("Hero"))), Save(tmp_path / "game"))
    monkeypatch.setattr(
        "sys.stdin", io.StringIO("stunt\nfligth\nforce +1\nn\nnet: attack (restraining tree)\n\nq\n")
    )
    Terminal(game, Screen(False), "").run()
    shown = capsys.readouterr().out
    assert "Did you mean 'Flight'?" in shown and "It costs 20 points" in shown
    hero = Game.resume(Save(tmp_path / "game")).request.actor
    assert ("Net" in hero.character.forms, hero.health.force, hero.seat.purse.points) == (True, 10, 80)


def test_the_ai_plays_a_persons_ally():
    fight = encounter(sheet("Hero"), allies=[{"sheet": sheet("Friend")}], hero_points=60)
    game = Game.start(Setup(seed=1, encounter=fight))
    pick(game, "Request Support")
    while game.request is not None:
        assert game.request.chooser.name == "Hero"
        game.choose(game.request.options()[0])
    assert any(event["kind"] == "attack" and event["actor"] == "Friend" for event in game.events())


def adventure(hero, villains):
    scenes = {
        "one": {"title": "One", "fight": {"villains": villains, "first_strike": "heroes"}, "next": "two"},
        "two": {"title": "Two", "ending": "Done"},
    }
    story = Adventure.model_validate({"name": "Test", "scenes": scenes})
    return Game.start(Setup(seed=1, campaign={"adventure": story, "heroes": [hero]}))


def test_a_reveal_lasts_into_later_scenes():
    game = adventure(sheet("Hero", reveals=["Flight"]), [{"sheet": sheet("Foe", rank="minion")}])
    pick(game, "Reveal: Flight")
    game.hand_over()
    assert game.story.stage.scene.title == "Two" and game.story.stage.hero.kit.flies


@pytest.mark.worked(35)
def test_a_challenge_reward_goes_by_power_value():
    game = adventure(sheet("Hero"), [{"sheet": sheet("Foe", rank="elite"), "count": 3}])
    game.hand_over()
    assert [event["amount"] for event in game.events() if event.get("what") == "the challenge"] == [60]


def played(fight):
    table = AgentTable([Utility(), Utility()], stream(1, "dice"), stream(1, "ai"))
    fight = Lineup(fight).fight(table)
    run(fight)
    return fight


def stunts(fight):
    return [mark.text for mark in fight.combatants[0].marks if mark.rule.key == "surge.stunt"]


def test_the_ai_stunts_round_an_immunity_and_not_otherwise():
    hero = sheet("Hero", powers={"Punch": "Attack (Physical)"}, stunts=["Speed +3"])
    assert len(stunts(played(encounter(hero, WARDED)))) == 1
    assert stunts(played(encounter(hero))) == []


def test_the_ai_calls_for_support():
    fight = played(encounter(sheet("Hero"), allies=[{"sheet": sheet("Friend")}]))
    assert len(fight.combatants) == 3
