"""A task from a goal and a difficulty, with the approaches in content/tasks/."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from adventures import CONTENT
from adventures.script.tasks import KINDS, Approach, Task
from engine.core.dice import Dice
from engine.core.words import tidy
from engine.sheets.source import Source

FAILURE_KEYS = ("rounds", "contest", "peril", "time", "takes")
OFFERED = 4  # approaches of a template's, in one task


@dataclass(frozen=True)
class Rung:
    dc: int
    degrees: int
    peril: int  # added to the rank of a hazard
    rival: int = 0  # added to an opposing rival's degrees, since their skill rises with the DC


LADDER = {
    "routine": Rung(11, 3, -3),
    "easy": Rung(16, 3, -2),
    "fair": Rung(16, 5, 0),
    "hard": Rung(21, 4, 1, 3),
    "brutal": Rung(21, 6, 2, 3),
}
# The beginnings of words that suggest each kind, and each further tag.
_KIND_WORDS = {
    "chase": "chas, catch, pursu, run down, race, outrun, intercept, head off, stop the car, go after",
    "escape": "escap, flee, get away, get out, break out, lose the, shake off, evad",
    "infiltrate": "infiltrat, sneak, break in, get in, get past, slip, steal, heist, burgl, smuggl",
    "tail": "tail, follow, shadow, track, trail, stake, spy",
    "rescue": "rescu, save, evacuat, free the, pull, get everyone, dig out",
    "endure": "endur, surviv, hold, withstand, resist, weather, ride out, last",
    "traverse": "climb, cross, reach, scale, swim, get to, get over, get across, descend, jump",
    "investigate": "investigat, search, find, examin, look for, locat, trace, discover, work out, solve",
    "research": "research, read, stud, learn, look up, deciph, translat, decod, dig up, identif",
    "interrogate": "interrogat, question, interview, confess, grill, make him talk, make her talk, ask",
    "persuade": "persuad, convinc, talk, negotiat, bargain, win over, recruit, charm, brib, bluff, trick",
    "calm": "calm, crowd, riot, mob, panic, rally, reassur, sooth, speech",
    "disarm": "disarm, defus, bomb, deactivat, shut, disabl, sabotag, switch off, stop the machine, dispel",
    "hack": "hack, comput, password, server, network, download, decrypt, firewall, databas",
    "repair": "repair, fix, mend, build, patch, restart, rig, rewir, invent, restor",
    "treat": "treat, heal, cure, operat, antidot, reviv, stabili, diagnos, first aid, surger",
}
_TAG_WORDS = {
    "fire": "fire, burn, blaz, flame, inferno",
    "water": "water, flood, drown, sink, swim, river, harbour",
    "high": "roof, tower, cliff, crane, skyscraper",
    "dark": "dark, blackout, unlit",
    "animal": "animal, dog, horse, beast, tiger, lion, wolf",
    "underground": "tunnel, sewer, cave, underground, subway",
    "vehicle": "car , van , truck, train , trains, boat, bus ",
    "magic": "magic, spell, curse, ritual, ward ",
    "falling": "falling, plummet",
    "toxic": "gas , poison, toxic, fumes",
    "airless": "vacuum, airless, airlock, underwater, in orbit",
    "barren": "desert, wasteland, wilderness, adrift, marooned",
    "fog": "fog, mist , mists, misty, smoke",
    "noisy": "noise, noisy, din , roar, concert, nightclub, foundry",
    "tiny": "tiny, microscop, fibre, fingerprint, speck",
    "substance": "sample, chemical, residue, powder, poison, serum",
    "tracks": "track, trail, footprint, bloodhound",
    "scent": "scent, smell, bloodhound",
    "code": "code , cipher, deciph, decod, decrypt",
    "illusion": "illusion, hologram, mirage",
    "disguise": "disguise, impostor, imposter, shapeshift",
    "memory": "memory, memories, remember, amnesia",
    "foreign language": "foreign, translat, alien, french, german, spanish, russian, chinese, latin",
    "alien": "alien",
    "official": "police, official, government, ministry, city hall, customs, military, army",
    "classified": "classified, top secret",
    "criminal": "criminal, gang , gangs, underworld, smuggler",
    "money": "money, brib, auction, ransom, buy ",
    "admirer": "admirer, fan , fans ",
    "home": "my base, our base, headquarters, my lab, our lab",
    "bare": "cell , handcuff, tied up",
    "equipped": "laboratory, lab , workshop, hospital, infirmary",
    "prisoner": "prison, captiv, dungeon, gaol, jail",
    "plant": "plants, tree , trees, vines, ivy , fungus",
    "spirit": "ghost, spirit, phantom, haunt, seance",
    "mindless": "mindless, automaton, automata, drone, zombie, golem",
    "crowd": "crowd, mob , audience, parade",
    "machine": "machine, engine , engines, robot, generator, pump",
    "computer": "computer, mainframe, terminal, server, android",
    "lock": "lock , locks , locked, padlock, vault, the safe ",
    "writing": "diary, ledger, letter, inscription, manuscript",
    "sound": "listen, eavesdrop, overhear, echo",
    "narrow": "vent , vents, duct, crawlspace, keyhole, chimney",
    "watched": "camera, sentry, sentries, searchlight",
    "shielded": "shielded, warded, lead lined, force field",
    "indoors": "indoors, corridor, basement, cellar",
    "cold": "ice , icy , frozen, freez, blizzard",
    "radiation": "radiation, radioactiv, reactor",
    "electric": "electri, live wire, substation, pylon",
    "storm": "storm, gale , hurricane, blizzard",
}
# These hinder all talk, so they count only where what is named is what one would talk to.
_LISTENERS = {"animal", "plant", "mindless"}
_FACE_TO_FACE = {"persuade", "interrogate", "calm", "escape", "improvise"}


def _found(words: str, text: str) -> list[int]:
    spaced = re.sub(r"\W+", " ", f" {text} ")
    return [at for word in words.split(", ") if (at := spaced.find(f" {word}")) >= 0]


def kind_of(goal: str) -> str:
    """The kind whose words come first in it, since a goal starts with its verb."""
    places = {kind: _found(words, tidy(goal)) for kind, words in _KIND_WORDS.items()}
    found = [kind for kind in places if places[kind]]
    return min(found, key=lambda kind: (min(places[kind]), -len(places[kind])), default="improvise")


def tags_of(goal: str, kind: str) -> list[str]:
    """Those that its words suggest, besides the kind's own."""
    tags = [tag for tag, words in _TAG_WORDS.items() if _found(words, tidy(goal))]
    return [tag for tag in tags if tag not in _LISTENERS or kind in _FACE_TO_FACE]


@cache
def _template(kind: str) -> dict[str, Any]:
    return Source(CONTENT / "tasks" / f"{kind}.yaml").data


@cache
def usual_approaches(kind: str) -> list[Approach]:
    """For a written task that names a kind and lists none."""
    return [Approach.model_validate(each) for each in _template(kind)["approaches"][:OFFERED]]


def build(goal: str, difficulty: str = "fair", kind: str = "", dice: Dice | None = None, **keys: Any) -> Task:
    """`dice` vary the approaches. `keys` are a task's own, and any way to fail replaces the template's."""
    kind = kind or kind_of(goal)
    assert kind in KINDS
    rung, written = LADDER[difficulty], dict(_template(kind))
    if any(key in keys for key in FAILURE_KEYS):
        written = {key: value for key, value in written.items() if key not in FAILURE_KEYS}
    if "peril" in written:
        written["peril"] = re.sub(
            r"\d+", lambda rank: str(int(rank[0]) + rung.peril), written["peril"], count=1
        )
    if (contest := written.get("contest", {})).get("opposed"):
        written["contest"] = contest | {"degrees": int(contest["degrees"]) + rung.rival}
    written["approaches"] = _some(written["approaches"], dice)
    tags = tags_of(goal, kind)
    goal = goal.strip()[:1].upper() + goal.strip()[1:]
    ours = {"goal": goal + "." * goal[-1:].isalnum(), "kind": kind, "dc": rung.dc, "degrees": rung.degrees}
    return Task.model_validate(written | ours | {"tags": tags} | keys)


def _some(approaches: list[dict[str, Any]], dice: Dice | None) -> list[dict[str, Any]]:
    """The first is always there: it is one that anyone can try again and again."""
    first, *rest = approaches
    while len(rest) >= OFFERED:
        rest.pop(dice.roll(len(rest)) - 1 if dice else -1)
    return [first, *rest]
