"""The situations that traits answer to come up in the tasks that free play builds."""

import pytest

from adventures.script.tasks import KINDS
from adventures.tasks import levers, templates
from engine.rules.scenes.attempts import TAGS
from tests.adventures.tasking import Job, hero
from tests.adventures.test_knacks import first, having, margin

rule = pytest.mark.rule


def job_for(goal, by=None, kind=""):
    task = templates.build(goal, kind=kind)
    keys = task.model_dump(exclude_defaults=True)
    return Job(*keys.pop("approaches"), by=by, **keys | {"degrees": 20})


def test_every_tag_comes_of_some_kind_or_some_word():
    goal = " ".join(templates._TAG_WORDS.values())
    assert {*templates.tags_of(goal, "persuade")}.union(*KINDS.values()) == set(TAGS)


@pytest.mark.parametrize(
    ("goal", "tags"),
    [
        ("question the trees", ["plant"]),
        ("calm the horses", ["animal"]),
        ("rescue the horses", []),
        ("find my mistake on the gangway, in training", []),
        ("stop the car, quickly!", ["vehicle"]),
    ],
)
def test_a_goal_has_only_the_tags_that_fit(goal, tags):
    assert templates.build(goal).tags == tags


@pytest.mark.parametrize(
    ("kind", "against"),
    [("interrogate", "deception"), ("tail", "perception"), ("infiltrate", "stealth"), ("hack", "expertise")],
)
def test_some_rivals_roll_against_the_hero_s_own_skill(kind, against):
    job = job_for("do it", hero(**{against: 8}), kind).go(1, 1)
    assert (job.table.rolled[-1][0], job.check.dc) == ("task rival", 19)


def test_a_more_skilful_rival_has_further_to_go():
    needs = [templates.build("follow him", rung).contest.degrees for rung in ("hard", "fair")]
    assert needs == [10, 7]


@rule("stance.poker-face")
def test_a_poker_face_serves_in_an_interrogation():
    assert job_for("question the porter").go(say="Poker Face").go(1, 1).check.dc == 16


@rule("sense.radius")
def test_a_radius_sense_is_harder_to_give_the_slip():
    assert job_for("follow the porter", having("Radius (Vision)")).go(1, 1).check.dc == 13


@rule("option.hack-conceal-traces")
def test_concealed_traces_hold_off_whoever_is_tracing_a_hack():
    job = job_for("hack it", hero(expertise=5)).go(19, 1, answers=["benefit: Conceal"])
    assert job.check.dc == 24


@rule("movement.trackless")
def test_trackless_hinders_a_pursuit_that_is_only_a_race():
    jobs = [job_for("shake off the trackers", by).go(1, 1) for by in (hero(), having("Trackless"))]
    assert [job.check.dc for job in jobs] == [16, 26]


@rule("feature.computer", "advantage.improvised-tools", "communication.interface-communication")
@pytest.mark.parametrize(
    ("kind", "trait"),
    [
        ("hack", "Computer"),
        ("hack", "Interface Communication 2"),
        ("repair", "Improvised Tools"),
        ("disarm", "Tool (Technology)"),
        ("treat", "Tool (Treatment)"),
    ],
)
def test_tools_help_and_improvising_is_at_the_ladder_s_dc(kind, trait):
    assert [margin(first(job_for("do it", by, kind))) for by in (hero(), having(trait))] == [-16, -11]


def test_a_helper_improvises_too():
    job = Job({"text": "Mend", "skill": "expertise", "tools": "needed"})
    levers.add_helper(job.stage, "Pal", job.stage.campaign.party[0].sheet)
    assert job.go(1, 1).check.dc == 21
