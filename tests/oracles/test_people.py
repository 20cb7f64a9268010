from collections import Counter

from engine.core.dice import stream
from oracles import people, tables
from oracles.questions import chance_of_yes, split_odds, twist_comes
from oracles.twists import twist
from oracles.world import Thread, World


def town(**cast):
    world = World()
    for name, (attitude, ties) in cast.items():
        person = world.person(name.title())
        person.attitude, person.ties, person.met = attitude, ties, True
    return world


def test_every_shipped_tie_has_the_warmth_of_its_table():
    for name, warmth in (("bond", 1), ("feud", -1)):
        assert {people.warmth(row.text) for row in tables.table(name).rows} == {warmth}


def test_help_pleases_a_friend_and_vexes_a_rival_but_goes_no_further():
    world = town(
        ada=(2, {"bo": "twin"}),
        bo=(2, {}),
        cy=(2, {"ada": "rival"}),
        di=(2, {"bo": "friend"}),
        ed=(3, {"ada": "friend"}),
        flo=(0, {"ada": "sister"}),
    )
    people.ripple(world, world.person("ada"), 2)
    assert [each.attitude for each in world.known()] == [2, 3, 1, 2, 3, 0]


def test_an_introduction_goes_from_a_friend_by_warm_ties():
    world = town(ada=(3, {"bo": "twin", "cy": "rival"}), bo=(2, {"cy": "lodger"}), cy=(1, {}))
    assert [each.name for each in people.introducers(world, world.person("cy"))] == ["Ada", "Bo"]
    assert not people.introducers(world, world.person("cy"), {"bo", "cy"})
    world.person("bo").attitude = 1
    assert not people.introducers(world, world.person("cy"))


def test_a_first_reaction_goes_by_hearsay():
    def mean(tie):
        world, dice = town(ada=(4, {}), bo=(2, {"ada": tie})), stream(1, "oracle")
        return sum(people.reaction(world, dice, world.person("bo")) for _ in range(200)) / 200

    assert mean("rival") + 0.5 < mean("postman") < mean("twin") - 0.5


def test_the_invented_are_distinct_and_tied_to_the_known():
    world, dice = town(ada=(2, {})), stream(1, "oracle")
    made = [people.invent(world, dice) for _ in range(200)]
    assert len(world.people) == 201
    assert all(each.motive and each.about and list(each.ties) == ["ada"] for each in made)


def test_twists_use_the_campaign_and_keep_its_secrets():
    world = town(ada=(3, {"bo": "rival"}), bo=(1, {}), culprit=(0, {}))
    world.person("Unmet").ties["ada"] = "twin"
    world.threads = {"mine": Thread(text="Whose hat?"), "plot": Thread(text="The plot")}
    dice = stream(1, "oracle")
    text = " ".join(twist(world, dice, {"culprit", "plot"}).text for _ in range(100))
    assert all(words in text for words in ("Whose hat?", "Ada ", "Bo ", "A stranger"))
    assert not any(words in text for words in ("Culprit", "The plot", "Unmet"))
    assert (world.threads["mine"].headway, world.threads["plot"].headway) == (3, 0)


def test_tension_sways_the_odds_and_the_twists():
    assert [chance_of_yes("even", tension) for tension in (1, 3, 9)] == [41, 50, 75]
    dice = stream(1, "oracle")
    twists = Counter(tension for tension in (1, 9) for _ in range(1000) if twist_comes(dice, tension))
    assert 20 < twists[1] < 60 and 310 < twists[9] < 410


def test_odds_go_before_a_question_or_after_its_mark():
    assert split_odds("Very-Likely is it?") == split_odds("is it? very likely") == ("is it?", "very likely")
    assert split_odds("is that likely") == ("is that likely", "even")
    assert split_odds("likely") == ("", "likely") and split_odds("") == ("", "even")
