"""A small campaign that is quick to play, and a player for it whose answers depend only on the game."""

from random import Random

from adventures.interlude import Plan
from adventures.questions import StoryChoice
from adventures.script.adventure import Adventure
from engine.combat.decisions import Roll
from solo.stories import Setup
from tests.scripted import sheet

THUG = sheet("Thug", rank="minion", pl=4)
SCENES = {
    "quay": {
        "episode": "Low Water",
        "title": "The Quay",
        "text": "The tide is out, and something has been left behind. Gulls are discussing it.",
        "reveals": "boot",
        "opens": "owner",
        "ticks": ["tide", "fuse"],
        "choices": [{"text": "Wade out.", "to": "mud"}, {"text": "Take the ladder.", "to": "mud"}],
    },
    "mud": {
        "title": "The Mud",
        "oracle": {"question": "Does it hold?"},
        "outcomes": {"yes": "It holds.", "no": "It does not."},
        "next": "wreck",
    },
    "wreck": {
        "title": "The Wreck",
        "choices": [{"text": "Knock.", "to": "hold"}, {"text": "Climb in.", "to": "hold"}],
    },
    "hold": {
        "episode": "High Water",
        "title": "The Hold",
        "fight": {"villains": [{"sheet": THUG, "count": 2}], "distance": 5},
        "next": "home",
    },
    "home": {"title": "Home", "text": "Dry socks.", "ending": "victory"},
}


def tale(name="The Wreck of the Prudence", scenes=SCENES):
    return Adventure.model_validate(
        {
            "name": name,
            "premise": "SECRET premise",
            "scene_checks": False,
            "clues": {"boot": "One boot, size twelve.", "letter": "SECRET letter"},
            "clocks": {"tide": {"name": "The tide"}, "fuse": {"name": "SECRET fuse", "hidden": True}},
            "people": {"captain": {"name": "SECRET captain"}},
            "threads": {"owner": "Whose boot is it?"},
            "scenes": scenes,
        }
    )


def campaign(seed=1, hero="Hero", **keys):
    return Setup(seed=seed, campaign=Plan(adventure=tale(**keys), heroes=[sheet(hero)]))


def answered(game):
    return game.steps[-1].tally().answered


def play_one(game):
    """One answer: to the question in hand or, at an ending, to go on."""
    request, rng = game.request, Random(answered(game))
    if request is None:
        game.go_on(Plan(adventure=tale(f"Tale {answered(game)}")))
    elif isinstance(request, Roll):
        game.give_die(rng.randint(1, 20))
    elif request.kind == "turn":
        game.choose(game.table.rank(request)[0].option)
    elif game.story.stage.campaign.coming:
        restful = [each for each in request.options() if each.label().startswith("Take it easy")]
        game.choose(
            (restful or (request.favourites() if isinstance(request, StoryChoice) else request.options()))[0]
        )
    else:
        game.choose(rng.choice(request.options()[:2]))


def play_out(game):
    while game.request is not None:
        play_one(game)
    return game


def play_into(game, name, **plan):
    """To the end of this adventure, through the downtime, and up to the first question of the next."""
    play_out(game).go_on(Plan(adventure=tale(name), **plan))
    while game.story.stage.campaign.coming:
        play_one(game)
    return game


def state(game):
    request = game.request
    question = request and getattr(request, "kind", "die")
    return question, game.story.dump(), game.events()
