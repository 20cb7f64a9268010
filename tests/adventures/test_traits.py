"""Traits that give a hero something to do, and those that guard a base."""

import random

import pytest

from adventures.complications import Misfortune, fire
from adventures.director import Director
from adventures.downtime.ventures import spell_of
from adventures.interlude import Plan
from adventures.script.adventure import Adventure
from adventures.script.tasks import KINDS
from adventures.tasks import templates
from adventures.tasks.work import from_shelf
from adventures.traits import raids
from adventures.traits.inventing import Benches, Develop
from engine.combat.hooks import RuleError
from engine.combat.repute import EVERY_STAT
from engine.combat.state import VILLAINS
from engine.core.traits import SKILLS
from engine.rules.scenes.attempts import TAGS
from engine.sheets.sheet import Complication, Sheet
from solo.narration import narrate
from solo.table import GameTable
from tests import builds
from tests.adventures.tasking import Job, hero
from tests.adventures.test_knacks import TALK, first, having, use
from tests.scripted import sheet
from tests.stories import ENDS, FORK, Run

rule = pytest.mark.rule
FOE = sheet("Moth", about="A thief.", powers={"Dust": "Attack (Brutal)", "Ace": "Attack (Fire; Secret)"})
FIGHT = {"title": "Fight", "fight": {"villains": [{"sheet": FOE}]}, "next": FORK}
SOCIAL = {"tags": "social", "opponent": "finch", "details": ["One.", "Two."]}


def learnt(run, kind="trait learns"):
    return [event["what"] for event in run.told(kind)]


@rule("advantage.sherlock-scan")
def test_a_sherlock_scan_tells_facts_and_then_answers_questions():
    job = Job(TALK, by=having("Sherlock Scan", perception=15, investigation=10), **SOCIAL)
    job.go(16, say="up and down")
    assert (learnt(job), job.prose(), job.work.effort.round) == (["A clerk.", "His pension."], ["One."], 1)
    assert not any("up and down" in text for text in job.menu())


@rule("advantage.well-informed")
def test_the_well_informed_have_heard_of_a_foe():
    def heard(die):
        return learnt(Run({"a": FIGHT}, having("Well Informed"), dice=[die], steps=1))

    assert [heard(die) for die in (1, 5, 11)] == [[], ["A thief."], ["A thief. PL 10"]]
    assert heard(16) == ["A thief. PL 10, Dust, Ace"]


@rule("sense.informative")
def test_an_informative_sense_reads_a_mind():
    job = Job(TALK, by=having("Informative Detect (Thoughts)", insight=10), **SOCIAL)
    assert learnt(job.go(16, say="Informative")) == ["A clerk."]


@rule("sense.tactical")
@rule("extra.secret")
def test_a_tactical_sense_names_all_but_secret_powers():
    run = Run({"a": FIGHT}, having("Tactical Informative Detect (Thoughts)"), dice=[11], steps=1)
    assert learnt(run, "trait powers") == ["Dust"]
    assert run.stage.fight.sides[VILLAINS][0].repute.hides("Ace")


@rule("advantage.attractive")
def test_charm_is_an_edge_for_no_action():
    job = Job(TALK, by=having("Attractive 2", insight=3), **SOCIAL | {"tags": ["social", "admirer"]})
    job.go(18, say="charm")
    assert job.work.part(job.stage.party[0]).edges == {"insight": 42, "deception": 36}
    assert job.work.effort.waiting == [0]


@rule("advantage.fascinate")
def test_the_fascinated_do_nothing_while_it_lasts():
    job = Job(use("deception"), by=having("Fascinate", persuasion=5), contest="insight", **SOCIAL)
    assert job.go(16, say="spellbound").go(1).done == 2
    assert len(job.told("task silenced")) == 2
    assert job.go(1, 1).done == 2


@rule("advantage.linguist")
def test_a_linguist_cuts_the_penalty():
    job = Job(TALK, by=having("Linguist", expertise=10), language="Welsh")
    assert first(job.go(16, say="Puzzle")).attempt.penalties == {"foreign language": 2}
    assert "Puzzle out the language" not in Job(by=having("Linguist", "Language"), language="Welsh").menu()


@rule("extra.sensory-link")
def test_borrowed_eyes_must_get_past_resistance():
    for die, bonus in ((10, 2), (11, 0)):
        job = Job(use("stealth"), by=having("Link: Commune (Sensory Link)"), tags="guarded")
        assert first(job.go(die, say="their eyes")).check.circumstance == bonus


@rule("advantage.beginners-luck")
def test_beginners_luck_buys_one_degree():
    job = Job(by=having("Beginner's Luck"), points=20).go(say="Luck")
    assert (job.done, job.purse.points) == (1, 0)
    assert not any("Luck" in each for each in Job(by=having("Beginner's Luck", prowess=1), points=20).menu())


@rule("option.transform-tactical-transformation")
def test_a_transform_lowers_a_task_s_dcs():
    assert first(Job(by=having("Mould: Transform (10)"), tags="physical").go(say="Reshape")).check.dc == 6


def lull(by, then=FIGHT, actions=2):
    return Run(
        {"lull": {"title": "Lull", "downtime": actions, "next": "then"}, "then": then},
        by,
        steps=2,
        hero_points=0,
    )


def add_foe(stage, standing="at large", **skills):
    person = stage.world.person("Moth")
    person.sheet = stage.shelf.put(Sheet.model_validate(FOE | {"skills": skills}))
    person.foe, person.met, person.losses, person.standing = True, True, 1, standing
    return person


@rule("advantage.inventor")
def test_an_invention_is_developed_created_and_used_for_a_scene():
    run = lull(having("Inventor", expertise=10))
    for text in ("Ray: Attack (Brutal 3)", "Speed +1", "Custard", "x" * 5000):
        with pytest.raises(RuleError):
            Develop().typed(run.stage, run.stage.party[0], text)
    run.play(
        [11, 16], ["downtime: =develop Ray: Attack (Brutal)", "downtime: =create ray", "benefit: Ray"], 3
    )
    run.director.load(run.director.dump())
    assert [power.name for power in run.stage.hero.character.powers[1:]] == ["Ray"]
    assert run.stage.this_campaign[Benches].of["Hero"].designs[0].made == 1
    assert "Hero brings out Ray." in [line.text for line in narrate(run.log)]
    run.stage.restage()
    assert run.stage.hero.character.powers[1:] == []


@rule("advantage.inventor")
def test_a_plot_device_weakens_a_foe():
    run = lull(having("Inventor 2", expertise=15), actions=1)
    add_foe(run.stage)
    run.play([16], ["downtime: =device moth"], 2)
    assert [held.kind.name for held in run.stage.fight.sides[VILLAINS][0].health.conditions] == ["Weakened"]


@rule("feature.temporal-limbo")
def test_limbo_makes_time_once():
    run = lull(hero(installations={"Den": "Temporal Limbo 5"}))
    run.play([], ["downtime: time runs long"], 1)
    assert spell_of(run.stage).left == {0: 4}
    with pytest.raises(RuleError):
        run.play([], ["downtime: =limbo den"], 1)


class Loaded:
    def __init__(self, dice):
        self.dice = list(dice)

    def roll(self, sides):
        return self.dice.pop(0)


def based(features, dice, standing="at large", **keys):
    job = Job(
        by=hero(installations={"Den": features}, **keys),
        then={"choices": [{"text": "On", "to": "won"}], "next": {}},
    )
    job.stage.oracle = Loaded(dice)
    return job, add_foe(job.stage, standing, expertise=5)


def break_in(features, *dice):
    job, person = based(features, dice)
    raids.break_in(
        job.stage, raids.bases(job.stage.players)[0], person, from_shelf(job.stage, "Moth", person.sheet)
    )
    assert job.stage.oracle.dice == []
    return job


@pytest.mark.parametrize(
    ("features", "dice", "result"),
    [
        ("Luxury", [11], "ransacked"),
        ("Luxury", [10], "held"),
        pytest.param("Secret 2", [16], "unfound", marks=rule("feature.secret")),
        ("Secret", [11, 1], "held"),
        pytest.param("Concealed 2", [15], "unfound", marks=rule("feature.concealed")),
        pytest.param("Security (Improved)", [15], "held", marks=rule("feature.security-improved")),
        pytest.param("Security (Layered)", [11, 10], "held", marks=rule("feature.security-layered")),
        pytest.param("Security (Alternative)", [15], "held", marks=rule("feature.security-alternative")),
        pytest.param(
            "Hidden Compartments", [11, 10], "empty-handed", marks=rule("feature.hidden-compartments")
        ),
        pytest.param("Alarm", [15], "held", marks=rule("feature.alarm")),
        pytest.param("Alarm", [5], "caught", marks=rule("feature.alarm")),
        pytest.param("Recorder", [11, 11], "caught", marks=rule("feature.recorder")),
    ],
)
def test_a_base_s_defences(features, dice, result):
    job = break_in(features, *dice)
    assert learnt(job, "trait raid") + ["caught"] * len(job.stage.campaign.detours) == [result]
    assert job.purse.points == 20 * (result == "ransacked")
    job.stage.restage()
    assert (job.stage.hero.repute.facts & EVERY_STAT == EVERY_STAT) == (result == "ransacked")


@pytest.mark.worked(117)
@pytest.mark.parametrize(("ranks", "successes"), [(1, 1), (2, 3), (3, 5), (4, 10)])
def test_a_secret_base_takes_a_milestone_a_rank_to_uncover(ranks, successes):
    job, person = based(f"Secret {ranks}", [11] * successes + [1])
    base, foe = raids.bases(job.stage.players)[0], from_shelf(job.stage, "Moth", person.sheet)
    for _ in range(successes):
        raids.break_in(job.stage, base, person, foe)
    assert learnt(job, "trait raid") == ["unfound"] * (successes - 1) + ["held"]


@rule("extra.secret")
def test_stolen_files_leave_out_secret_powers():
    job = Job(by=FOE)
    job.stage.this_adventure[raids.Fallout].exposed = ["Moth"]
    job.stage.restage()
    assert [job.stage.hero.repute.hides(name) for name in ("Dust", "Ace")] == [False, True]


@rule("feature.security-easy")
def test_an_alarm_leads_to_a_fight_at_the_base():
    job = break_in("Alarm, Security (Easy)", 1)
    job.play([], ["approach: Give up"], 2)
    assert job.stage.scene.title == "An Uninvited Guest"
    assert learnt(job, "trait raid") == ["quick"]


@rule("director.break-ins")
@rule("communication.encrypted-communication")
def test_an_old_foe_plots_as_an_episode_opens():
    job, _ = based("Luxury", [], utilities=["Encrypted Communication 2"])
    for dice in ([2], [1, 1, 11, 1, 1], [1, 1, 6, 1, 1]):
        job.stage.oracle = Loaded(dice)
        raids.Plotting().episode_opens(job.stage)
    assert (learnt(job, "trait code"), job.purse.points) == (["holds", "broken"], 20)
    assert learnt(job, "trait raid") == ["held", "held"]


@pytest.mark.parametrize(
    ("features", "dice", "kept"),
    [
        ("Luxury", [], []),
        pytest.param("Holding Cells", [10], ["locked"], marks=rule("feature.holding-cells")),
        ("Holding Cells", [11], []),
        ("Holding Cells, Temporal Limbo (Slower)", [], ["slowed"]),
        pytest.param("Stasis Chamber", [], ["asleep"], marks=rule("feature.stasis-chamber")),
    ],
)
def test_a_base_keeps_its_prisoners(features, dice, kept):
    job, _ = based(features, dice, "captured")
    enemy = Complication(name="Moth", kind="enemy", person="Moth")
    assert raids.Precautions().negates(job.stage, job.stage.party[0], enemy, 80) == bool(kept)
    assert learnt(job, "trait kept") == kept


@rule("feature.alternate-identity")
def test_an_alternate_identity_takes_the_fall_once():
    job = Job(by=having("Alternate Identity"))
    secret = Complication(name="Secret identity", kind="secret")
    fire(job.stage, Misfortune(job.stage.party[0], secret, 20))
    assert len(job.told("trait cover")) == 1
    assert not raids.Precautions().negates(job.stage, job.stage.party[0], secret, 20)


class Whimsical(GameTable):
    """Takes any approach at all, spare or not."""

    def choose(self, request):
        options = request.options()
        if request.kind == "approach" and request.chooser.seat.is_player:
            return options[self.streams["oracle"].roll(max(1, len(options) - 1)) - 1]
        return super().choose(request)


@pytest.mark.parametrize("seed", range(8))
def test_any_build_can_play_any_task(seed):
    rng = random.Random(seed)
    heroes = [
        builds.sheet(rng, name, rng.randrange(1000)) | {"rank": "major"}
        for name in ("Ann", "Bo")[: 1 + seed % 2]
    ]
    keys = {"tags": rng.sample(TAGS, 8), "opponent": "moth"}
    keys |= {"contest": {"skill": rng.choice(SKILLS), "opposed": True}} if seed % 3 == 0 else {}
    task = templates.build("Do it", kind=rng.choice(list(KINDS)), **keys)
    people = {"moth": {"name": "Moth", "sheet": builds.sheet(rng, "Moth", rng.randrange(1000))}}
    scenes = {"job": {"task": task, "next": FORK}} | ENDS
    adventure = Adventure.model_validate(
        {"name": "Tale", "people": people, "scenes": scenes, "scene_checks": False}
    )
    table, log = Whimsical(seed), []
    table.auto = True
    director = Director(Plan(adventure=adventure, heroes=heroes), table)
    for _ in range(300):
        if not director.finished:
            table.begin([], log)
            director.load(director.dump())
            director.step(log, table.streams["oracle"])
    assert director.finished and narrate(log)
