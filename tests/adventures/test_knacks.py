"""What a trait does to the odds of an approach."""

import pytest

from adventures.script.tasks import Task
from adventures.tasks import pace, templates
from adventures.tasks.moves import tries_of
from adventures.tasks.naming import strange_names
from engine.rules.scenes.attempts import Attempt, make_check
from engine.sheets.costs import idle_traits
from engine.sheets.drafting import with_trait
from engine.sheets.sheet import Sheet
from tests.adventures.tasking import CLIMB, Job, act, hero

rule = pytest.mark.rule
LAW = "Proficiency (Law)"


def having(*traits, name="Hero", **skills):
    draft = hero(name, **skills)
    for trait in traits:
        title, colon, text = trait.partition(": ")
        draft = with_trait(draft, text or trait, title if colon else "", "")
    return draft


def use(what, **keys):
    return {"text": "Try", "skill": what, **keys}


def first(job, place=0):
    return tries_of(job.work, job.stage.party[place])[0]


def margin(tried):
    return tried.check.modifier + tried.check.circumstance - tried.check.dc


def row(key, traits, approach, tags, gain, **skills):
    return pytest.param(
        traits.split(" + "), approach, tags.split(", "), gain, skills, marks=rule(key), id=traits
    )


TALK, LOOK, FOREIGN = use("persuasion"), use("perception"), "foreign language"
HACK = use("expertise", field="technology")
GAINS = [
    row("advantage.animal-empathy", "Animal Empathy", TALK, "animal", 10),
    row("advantage.eidetic-memory", "Eidetic Memory", act("recall fact"), "information", 5),
    row(
        "advantage.eidetic-memory",
        f"{LAW} + Eidetic Memory",
        act("recall fact", field="art"),
        "code",
        4,
        expertise=8,
    ),
    row("advantage.jack-of-all-trades", f"{LAW} + Jack of All Trades", HACK, "code", 4, expertise=9),
    row(
        "advantage.jack-of-all-trades",
        f"{LAW} + Jack of All Trades",
        act("hack", field="art"),
        "code",
        0,
        expertise=9,
    ),
    row("advantage.improvised-tools", "Improvised Tools", HACK | {"tools": "needed"}, "code", 5),
    row("advantage.improvised-tools", "Improvised Tools", HACK | {"tools": "needed"}, "bare", 0),
    row(
        "advantage.cunning-application",
        "Cunning Application (Request with Insight)",
        act("request"),
        "social",
        7,
        insight=7,
    ),
    row(
        "advantage.cunning-application",
        "Cunning Application (Technology with Insight)",
        HACK,
        "code",
        7,
        insight=7,
    ),
    row("advantage.specialization", "Specialization (Stealth in darkness)", use("stealth"), "dark", 2),
    row("advantage.specialization", "Specialization (Stealth in darkness)", use("stealth"), "fog", 0),
    row("advantage.specialization", "Specialization (Stealth in darkness)", LOOK, "dark", 0),
    row("advantage.specialization", "Specialization 2 (Technology)", HACK, "code", 5),
    row("advantage.tracking", "Tracking (Sight)", LOOK, "tracks, dark", 5),
    row("advantage.tracking", "Tracking (Smell)", LOOK, "tracks, dark", 10),
    row("movement.trackless", "Trackless (Visual)", use("stealth"), "tracks, travel", 10),
    row("movement.trackless", "Trackless (Visual)", use("stealth"), "tracks, travel, scent", 0),
    row(
        "communication.clarified-communication", "Clarified Communication (Piercing)", TALK, "noisy, crowd", 4
    ),
    row(
        "communication.comprehensive-communication", "Comprehensive Communication (Plants)", TALK, "plant", 10
    ),
    row(
        "communication.comprehensive-communication", "Comprehensive Communication (Plants)", TALK, "animal", 0
    ),
    row(
        "communication.interface-communication", "Interface Communication 2", HACK, "computer", 6, deception=6
    ),
    row(
        "communication.universal-communication",
        "Universal Communication (Speak, Understand)",
        TALK,
        FOREIGN,
        5,
    ),
    row("communication.universal-communication", "Universal Communication (Speak)", TALK, FOREIGN, 3),
    row(
        "communication.universal-communication",
        "Universal Communication (Read)",
        HACK,
        f"{FOREIGN}, writing",
        5,
    ),
    row("morph.shifting-body", "Shifting Body", use("stealth"), "stealth", 2, stealth=5, prowess=5),
    row("morph.shifting-form", "Shifting Form (Broad [People])", act("disguise"), "social", 10),
    row("option.illusion-disguise-appearance", "Mask: Illusion", act("disguise"), "social", 7),
    row("option.transform-cosmetic-transformation", "Mould: Transform (10)", act("disguise"), "social", 5),
    row("effect.perceive", "Far: Perceive (Increased Range)", LOOK, "distant", 2),
    row("sense.analytical", "Analytical (Vision)", LOOK, "trap", 2),
    row("sense.radius", "Radius (Vision)", act("watch"), "guarded", 2),
    row("sense.remote", "Remote (Vision)", LOOK, "distant", 2),
    row("sense.synesthetic", "Synesthetic (Hearing) + Synesthetic (Vision)", LOOK, "dark", 5),
    row("sense.unified", "Detect (Heat; Visual) + Unified (Heat)", LOOK, "dark, fog", 5),
    row("sense.accurate", "Accurate (Hearing)", LOOK, "dark, fog", 7),
    row("sense.clear", "Clear (Vision; Medium)", LOOK, "dark", 5),
    row("sense.detect", "Detect (Magic)", LOOK, "magic", 2),
    row("sense.acute", "Acute (Smell)", LOOK, "scent", 2),
    row("sense.vague", "Vague (Vision)", LOOK, "search", -5),
    row("sense.microscopic", "Microscopic (Vision)", LOOK, "tiny", 2),
    row("feature.language", "Language", TALK, FOREIGN, 5),
    row("feature.language", "Language (Welsh)", TALK, FOREIGN, 0),
    row("feature.language", "Language (Welsh)", TALK | {"text": "Ask in Welsh"}, FOREIGN, 5),
    row("feature.light-source", "Light Source", LOOK, "dark", 5),
    row("feature.light-source", "Light Source", LOOK, "dark, stealth", 0),
    row("feature.sustenance", "Sustenance (Food)", use("tenacity"), "barren", 5),
    row("feature.computer", "Computer", HACK | {"tools": "needed"}, "computer", 5),
    row("feature.hidden-compartments", "Hidden Compartments", HACK | {"tools": "needed"}, "bare", 5),
]


@pytest.mark.parametrize(("traits", "approach", "tags", "gain", "skills"), GAINS)
def test_the_last_trait_changes_the_odds(traits, approach, tags, gain, skills):
    without, with_it = (
        first(Job(approach, by=having(*held, **skills), tags=tags)) for held in (traits[:-1], traits)
    )
    assert margin(with_it) - margin(without) == gain


@pytest.mark.parametrize(
    ("trait", "tags", "text", "dc"),
    [
        pytest.param("Contacts", "information", "Ask the right people", 16, marks=rule("advantage.contacts")),
        pytest.param("Tracking (Sight)", "chase", "Follow the trail", 11, marks=rule("advantage.tracking")),
        pytest.param(
            "Alternate Identity", "guarded", "other name", 11, marks=rule("feature.alternate-identity")
        ),
        ("Comprehensive Communication 3 (Animals)", "search", "Ask the animals", 11),
        ("Sustenance (Air)", ["water", "physical"], "cannot breathe", 11),
        ("Trackless", ["travel", "fast"], "no trail", 16),
        ("Eidetic Memory", "information", "Remember where", 16),
    ],
)
def test_a_trait_opens_an_approach(trait, tags, text, dc):
    assert Job(by=having(trait), tags=tags).go(2, say=text).check.dc == dc
    assert not any(text in each for each in Job(by=having(trait), tags="medical").menu())


@rule("advantage.contacts")
@rule("sense.rapid")
def test_contacts_and_a_rapid_sense_save_time():
    assert first(Job(act("gather information"), by=having("Contacts"))).attempt.time_rank() == 5
    assert first(Job(act("search"), by=having("Rapid 2 (Vision)"))).attempt.time_rank() == 4 - 6


@rule("feature.security-clearance")
@rule("feature.status")
@rule("communication.encrypted-communication")
def test_standing_puts_a_floor_under_a_check():
    cleared = having("Security Clearance")
    for dc, done in ((21, 1), (22, 0)):
        assert Job(by=cleared, tags=["information", "official"], dc=dc).go(1, say="files").done == done
    star = having("Status 2 (Upgrade)")
    assert Job(TALK, by=star).go(1).done == 1
    assert Job(TALK, by=star, language="Welsh").go(1).done == 0
    assert Job(act("innuendo"), by=having("Encrypted Communication")).go(1).done == 1


@rule("feature.wealth")
def test_wealth_halves_the_price_of_a_bribe_at_two_ranks():
    def spent(approach):
        return (
            100 - Job(approach, by=having("Wealth 2"), points=100).go(12, answers=["bonus: +5"]).purse.points
        )

    assert spent(use("insight")) == 2 * spent(TALK) > 0


@rule("feature.recorder")
@pytest.mark.worked(116)
@pytest.mark.parametrize(("action", "ranks"), [("assess clues", 1), ("assess behavior", 2), ("interview", 3)])
def test_a_recorder_gives_a_second_try_at_what_it_can_record(action, ranks):
    job, text = Job(CLIMB, act(action), by=having(f"Recorder {ranks}")), action.title()
    assert text in job.go(2, say=text).menu()
    assert text not in job.go(2, say=text).menu()
    lesser = having(f"Recorder {ranks - 1}") if ranks > 1 else hero()
    assert text not in Job(CLIMB, act(action), by=lesser).go(2, say=text).menu()


@pytest.mark.worked(66)
def test_a_team_of_four_is_as_rich_as_all_of_them():
    def spent(by):
        return 100 - Job(TALK, by=by, points=100).go(12, answers=["bonus: +5"]).purse.points

    team = [having("Established Team", "Wealth", name=name) for name in ("Ann", "Bo", "Cy", "Di")]
    assert spent(team) == spent(having("Wealth 4")) < spent(having("Wealth"))


@pytest.mark.worked(67)
@pytest.mark.parametrize(
    ("own", "width", "heroic"), [("Security", "Narrow", 2), ("Security", "Specific", 5), ("Law", "Narrow", 0)]
)
def test_a_teammate_s_narrow_field_is_half_its_bonus_to_one_with_the_broad(own, width, heroic):
    ann = having("Established Team", f"Proficiency ({own})", name="Ann", expertise=9)
    bo = having("Established Team", f"Proficiency (Locks [{width}])", name="Bo")
    assert first(Job(use("expertise", field="locks"), by=[ann, bo])).check.heroic == heroic


@pytest.mark.worked(121)
def test_an_hour_s_work_in_limbo_takes_a_minute_outside():
    by = hero(installations={"Den": "Temporal Limbo 6"})
    jobs = [Job(CLIMB | {"time": "1 hour"}, by=by, tags=tag) for tag in ("indoors", "home")]
    assert [pace.seconds(first(job)) for job in jobs] == [3600, 60]


@rule("advantage.assistant")
def test_an_assistant_aids_with_expertise_in_their_field():
    pair = [having("Assistant", "Proficiency (Locks)", name="Ann", expertise=8), hero("Bo")]
    assert "Expertise +8" in Job(by=pair, tags="lock").menu()["Aid Bo"].note
    assert "Prowess +0" in Job(by=pair, tags="fire").menu()["Aid Bo"].note


@rule("advantage.established-team")
def test_a_team_shares_fields_and_adds_up_clearance():
    ann = having("Established Team", LAW, "Security Clearance", name="Ann", expertise=9)
    bo = having("Established Team", "Proficiency (Technology)", "Security Clearance", name="Bo")
    assert first(Job(HACK, by=[ann, bo])).check.modifier == 3
    assert first(Job(act("gather information", dc=26), by=[ann, bo], tags="official")).check.chance() == 1
    assert first(Job(HACK, by=[ann, hero("Bo")])).check.modifier == 0


@rule("advantage.established-team", "advantage.jack-of-all-trades", "advantage.eidetic-memory")
@pytest.mark.parametrize(
    ("trait", "action"), [("Jack of All Trades", "perform task"), ("Eidetic Memory", "recall fact")]
)
def test_half_of_expertise_outdoes_a_teammate_s_third_in_either_order(trait, action):
    bo = having("Established Team", "Proficiency (Technology)", name="Bo")
    for traits in (("Established Team", trait), (trait, "Established Team")):
        ann = having(*traits, LAW, name="Ann", expertise=12)
        check = first(Job(act(action, field="technology"), by=[ann, bo])).check
        assert (check.modifier, check.circumstance) == (6, 0)


@rule("feature.proficiency")
def test_a_narrow_proficiency_is_a_heroic_bonus_and_no_use_elsewhere():
    picker = having("Proficiency (Locks [Narrow])", expertise=5)
    check = first(Job(use("expertise", field="security"), by=picker, tags="lock")).check
    assert (check.modifier, check.heroic) == (5, 5)
    assert first(Job(use("expertise", field="security"), by=picker)).check.modifier == 0


@rule("feature.workspace")
def test_a_base_s_workspace_serves_at_home_and_in_downtime():
    scholar = hero(installations={"Den": "Workspace 4 (Library)"})
    job = Job(use("investigation"), by=scholar)
    assert first(job).check.circumstance == 0
    assert first(Job(use("investigation"), by=scholar, tags="home")).check.circumstance == 5
    assert make_check(Attempt(job.stage.hero, "investigation", 16, downtime=True)).circumstance == 5


@rule("effect.commune")
@rule("effect.discern")
def test_a_lending_power_joins_the_checks_that_it_serves():
    voice = having("Voice: Commune (Reliable 2)")
    assert [first(Job(each, by=voice)).check.heroic for each in (TALK, LOOK)] == [4, 0]
    job = Job(act("hack"), act("assess behavior"), by=having("Palace: Discern (Fast)"))
    assert [bool(pace.seconds(each)) for each in tries_of(job.work, job.stage.party[0])[:2]] == [True, False]
    assert Job(use("investigation"), by=having("Palace: Discern (Continual)")).go(16).go(1).done == 2
    assert Job(TALK, by=having("Voice: Commune (Immediate)")).go(16, 16, 1).done == 2


@rule("extra.fast")
def test_fast_serves_once_in_a_scene():
    job = Job(act("search"), by=having("Glance: Perceive (Fast)"))
    assert pace.seconds(first(job)) == 0 < pace.seconds(first(job.go(1)))


@rule("sense.simultaneous")
@rule("option.create-supporting-weight")
def test_traits_that_improve_a_power_s_own_approach():
    eyes = having("Remote (Vision)", "Simultaneous (Vision)")
    assert Job(by=eyes, tags="search").go(1, say="Remote").check.circumstance == 2
    check = Job(by=having("Prop: Create"), tags="heavy", degrees=20).go(1, say="weight").check
    assert (check.modifier, check.dc) == (16, 16)


@rule("sense.true")
def test_a_true_sense_is_sufficient_against_a_disguise():
    assert Job(LOOK, by=having("True (Vision)"), tags="disguise").go().ending == "win"


@rule("immunity.cipher")
@rule("advantage.second-chance")
def test_traits_that_raise_a_rival_s_dc():
    def dc(trait, skill, *dice):
        return Job(by=having(trait), contest={"skill": skill, "opposed": True}).go(1, *dice, 1).check.dc

    assert dc("Cipher 2", "investigation") == 21
    assert dc("Second Chance (Being followed)", "stealth", 19) == 19
    assert dc("Second Chance (Being followed)", "stealth", 3) == 11
    assert dc("Second Chance (Being followed)", "deception") == 11
    assert Job(by=having("Second Chance (Being spotted)"), contest="perception").go(1, 19, 1).check.dc == 19


@rule("feature.sustenance")
def test_air_can_be_shared():
    job = Job(
        by=[having("Sustenance (Air; Others)", name="Ann"), hero("Bo"), hero("Cy")], peril="Suffocation"
    )
    job.go(1).go(1).go(1, 20, 20)
    assert [name for purpose, name, _ in job.table.rolled if purpose == "resistance"] == ["Cy"]


@rule("limit.noticeable")
def test_a_noticeable_trait_is_no_use_for_stealth():
    flier = hero(utilities=["Flight (Noticeable)"])
    assert "Take to the air" in Job(by=flier, tags="wall").menu()
    assert "Take to the air" not in Job(by=flier, tags=["wall", "stealth"]).menu()


def test_a_trait_s_limits_hold_in_a_task():
    def offered(job):
        return any("Take to the air" in labels for kind, _, labels in job.table.asked if kind == "approach")

    flier = hero(utilities=["Flight (Unreliable)"])
    assert [offered(Job(by=flier, tags="wall").go(*dice, 1)) for dice in ([11], [10])] == [
        True,
        False,
    ]
    costly = hero(utilities=["Flight (Costly)"])
    assert "Take to the air" not in Job(by=costly, tags="wall").menu()
    job = Job(by=costly, tags="wall", points=100)
    price = job.menu()["Take to the air"].price
    assert job.go(11, say="air").go(11, say="air").purse.points == 100 - price < 100
    once = having("Net: Attack (Restraining Tree; One-Shot)")
    assert not any("Net" in text for text in Job(by=once, tags="chase").go(1, say="Net").menu())


def test_a_misspelt_rating_is_reported():
    task = Task(
        goal="Go.", kind="chase", sufficient=["flihgt", "strength 8", "fire", "zap"], insufficient="hack"
    )
    ((message, key),) = strange_names(task, lambda: ["zap"])
    assert key == "sufficient" and "Did you mean 'flight'" in message


def test_what_is_bought_for_nothing_that_is_played_is_idle():
    traits = ["Cunning Application (Manipulate with Prowess)", "Contacts", "Voice: Commune (Fast, Subtle)"]
    assert idle_traits(Sheet.model_validate(having(*traits))) == [traits[0], "Subtle on Commune"]


def test_a_goal_s_words_bring_the_tags_that_traits_answer_to():
    assert {"foreign language", "official"} <= templates.build("question the Russian customs man").all_tags()
