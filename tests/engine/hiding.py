"""Fog and walls for the tests of senses, with no geometry to get wrong."""

from engine.combat.conditions import NOBODY
from engine.combat.hooks import Rule
from engine.combat.modes import TOTAL
from engine.combat.senses import MEDIUM, VISUAL
from engine.combat.sight import hidden
from engine.combat.state import SCENE_END, Mark
from engine.rules.skills.edges import keep_result


class Backdrop(Rule):
    def __init__(self, draw):
        super().__init__()
        self.draw = draw

    def zone_sighting(self, zone, sighting):
        self.draw(sighting)


def lay(scene, draw):
    scene.fight.zones.append(Mark(Backdrop(draw), NOBODY, SCENE_END))
    return scene


def shroud(scene, level=TOTAL, kind=MEDIUM, name="darkness", where=lambda sighting: True):
    return lay(scene, lambda seen: where(seen) and seen.conceal(VISUAL, level, kind, NOBODY, name))


def shroud_hero(scene, level=TOTAL):
    return shroud(scene, level, where=lambda seen: seen.subject.name == "Hero")


def wall(scene, way_round):
    return lay(scene, lambda seen: seen.wall(way_round))


def level(scene, subject, observer):
    return hidden(scene.fight, scene[subject], scene[observer])


def edge(scene, name, skill, total):
    keep_result(scene.fight, scene[name], skill, total, False, True)


def offers(scene, words, kind="turn", nth=0):
    return any(words in label for label in scene.offered(kind, nth))
