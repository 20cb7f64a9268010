"""The shape of the adventures that ship, and of the campaign that they make."""

from functools import cache

import pytest

from adventures import ADVENTURES
from adventures.checking import problems
from adventures.graph import read_adventure
from engine.sheets.source import Source

CAMPAIGN = ["the-drowned-bell", "the-late-mr-pell", "the-quarter-day-job", "eleven-streets"]
LONG = CAMPAIGN[1:]


@cache
def shipped(name):
    return read_adventure(Source(ADVENTURES / f"{name}.yaml"))


def scenes(name):
    return list(shipped(name).scenes.values())


@pytest.mark.parametrize("name", LONG)
def test_each_is_sound_and_has_episodes_and_endings(name):
    assert problems(shipped(name)) == []
    assert len([scene for scene in scenes(name) if scene.episode]) >= 3
    endings = [scene.ending for scene in scenes(name) if scene.ending]
    assert len(endings) >= 4
    assert {"victory", "defeat"} < set(endings)


@pytest.mark.parametrize("name", LONG)
def test_only_a_late_failure_ends_the_story(name):
    adventure = shipped(name)
    keys = list(adventure.scenes)
    last_episode = max(at for at, scene in enumerate(scenes(name)) if scene.episode)
    for key in keys[:last_episode]:
        scene = adventure.scenes[key]
        if scene.is_challenge():
            assert not adventure.scenes[scene.next.after("lose")].ending, key


def test_every_ending_leads_on_to_the_next_adventure():
    for name, sequel in zip(CAMPAIGN, LONG, strict=False):
        endings = {scene.ending for scene in scenes(name) if scene.ending}
        assert shipped(name).sequels == dict.fromkeys(endings, sequel)


def test_what_is_inherited_was_remembered_earlier():
    remembered = set()
    for name in CAMPAIGN:
        assert set(shipped(name).inherits) <= remembered, name
        for scene in scenes(name):
            remembered.update(flag for each in (scene, *scene.choices) for flag in each.remembers)


def test_the_tasks_fail_in_all_four_ways_and_use_every_group_mode():
    tasks = [scene.task for name in LONG for scene in scenes(name) if scene.task]
    for way in ("rounds", "contest", "peril", "time"):
        assert any(getattr(task, way) for task in tasks), way
    assert len({task.group for task in tasks}) == 5
