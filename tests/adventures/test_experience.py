"""An economy in a campaign, and the lines of experience that `stones` brings."""

import pytest

from adventures.growth.experience import Experience
from engine.combat.hooks import RuleError
from engine.economies.pool import economy_of
from solo.views import status
from tests.adventures.test_interlude import REST, STORY, again
from tests.scripted import sheet
from tests.stories import Run

BLASTER = sheet("Hero", powers={"Blast": "Attack (Increased Range)"})


def veteran(lines, hero=BLASTER, **plan):
    """It will have so many lines, with the 3 for the one episode that it has just played."""
    run = Run(STORY, hero=hero, plan={"economy": "stones"} | plan)
    run.stage.this_campaign[Experience].lines["Hero"] = lines - 3
    return run


def lines(run):
    return run.stage.this_campaign[Experience].lines


def test_an_adventures_economy_stays_for_the_campaign_unless_the_player_chose():
    run = Run(STORY, economy="energy")
    again(run, adventure=run.stage.adventure.model_copy(update={"economy": None}))
    assert economy_of(run.stage.hero).unit == "Energy"
    assert economy_of(Run(STORY, economy="energy", plan={"economy": "focus"}).stage.hero).unit == "Focus"
    assert economy_of(Run(STORY, economy="energy", plan={"economy": "none"}).stage.hero) is None


def test_an_episode_earns_3_lines_in_place_of_the_usual_advancement():
    run = veteran(3)
    grown = again(run, answers=[*REST, "advancement: Save"])
    assert (grown.advancements, lines(run)) == (0, {"Hero": 3})


def test_unspent_lines_show_beside_the_hero_points():
    assert "4 lines of experience" in status(veteran(7).stage)
    assert "experience" not in status(veteran(3).stage)


def test_even_3_lines_are_shown_a_combo_that_they_can_buy():
    grown = again(veteran(3), answers=[*REST, "advancement: Learn the combo"])
    assert grown.combos == ["Blast Lance: Blast + Penetrating"]


def test_example_a_rank_takes_10_lines():
    run = veteran(11)
    grown = again(run, answers=[*REST, "advancement: Force 10 to 11"])
    assert (grown.advancements, grown.stat("force"), lines(run)) == (1, 11, {"Hero": 1})


def test_example_with_a_mentor_30_lines_of_learning_take_15():
    run = veteran(15, allies=[sheet("Sage", stats={"force": 15})])
    grown = again(run, answers=[*REST, *["advancement: taught by Sage"] * 3])
    assert (grown.advancements, grown.stat("force"), lines(run)["Hero"]) == (3, 13, 0)
    # The mentor gains by teaching only once.
    assert [(each["actor"], each["amount"]) for each in run.told("lines")][2:] == [("Sage", 5)]


def test_a_devoted_friend_has_one_lesson_to_give():
    run = veteran(10)
    friend = run.stage.world.person("Old Tam")
    friend.met, friend.attitude = True, 4
    again(run, answers=[*REST, "advancement: taught by Old Tam", "advancement: Save"])
    last = [labels for kind, _, labels in run.table.asked if kind == "advancement"][-1]
    assert lines(run) == {"Hero": 5} and not any("Advance" in label for label in last)


def test_a_combo_is_bought_with_lines_and_goes_on_the_sheet():
    run = veteran(5)
    grown = again(run, answers=[*REST, "advancement: =Haymaker: blast + Brutal"])
    assert (grown.combos, lines(run)) == (["Haymaker: blast + Brutal"], {"Hero": 1})
    assert "Haymaker" in run.stage.hero.character.forms
    with pytest.raises(RuleError, match="takes 10 lines, and you have 5"):
        again(veteran(5), answers=[*REST, "advancement: =Doom: Blast + Brutal 3"])
