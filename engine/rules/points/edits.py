"""The Edit Scene surge in a fight: a detail that turns out to be so (L1044-1050, L3111, L3145)."""

import re
from typing import ClassVar, Final, final

from engine.combat.afflict import give
from engine.combat.conditions import FROM_STORY, NOBODY, OBJECT_DAMAGE, Cause
from engine.combat.decisions import MOVE, PASS, Choice, Option, Roll, plain
from engine.combat.field import BESIDE, Spot
from engine.combat.hooks import RuleError
from engine.combat.marks import put
from engine.combat.modes import FULL_MOVEMENT, NONE
from engine.combat.movement import leave, nearest, shake_marks, stride
from engine.combat.objectives import pursued
from engine.combat.sieges import BYSTANDER
from engine.combat.state import NEUTRAL, NEXT_TURN_END, SCENE_END, Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.combat.terrain import aloft
from engine.combat.turn import Turn
from engine.core.checks import OTHER_CHECK, Check
from engine.core.traits import STRENGTH
from engine.core.words import tidy
from engine.rules.containers.surroundings import Surroundings
from engine.rules.environments.exposure import Immediate
from engine.rules.environments.perils import Collapse
from engine.rules.environments.regions import ANY_HEIGHT
from engine.rules.objects.layouts import BARRICADE_HEIGHT, BARRICADE_LENGTH
from engine.rules.objects.sorts import object_defense, object_resistance
from engine.rules.objects.things import make_object
from engine.rules.objects.walls import is_low, wall_zone, walls
from engine.rules.points.acquiring import BROWSE
from engine.rules.points.designs import NEVER_MIND, TYPED, Typing
from engine.rules.points.favours import FAVOUR_PRICE, Favour
from engine.rules.points.luck import Fortune, endow
from engine.rules.points.reflexes import Augmented
from engine.rules.points.spending import Spending

COVER: Final = 0
HAZARD: Final = 1
TOOL: Final = 2
PROP: Final = 3
EXIT: Final = 4
GAP: Final = 5
SHELTER: Final = 6
EDITS: Final = [
    "Something solid to duck behind",
    "The floor gives way under {}",
    "Just the thing to use on {}",
    "Something to throw",
    "A way out",
    "A weak spot in {}",
    "Somewhere safe for the bystanders",
]
EFFECTS: Final = [
    "Full Cover against the nearest foe",
    "a Collapse, 2 ranks under your PL",
    "+2 Force against them, for this turn and your next two",
    "an object beside you, to Launch or to halve a Stunt's price",
    "any hero may leave the fight by it, as a move action",
    "it comes down",
    "they all leave the field",
]
KEYWORDS: Final = [
    "cover behind barricade barrier crate duck hide pillar sandbag",
    "collapse collapsing rotten fall falling loose trapdoor scaffolding chandelier floor ceiling hazard",
    "tool weapon chemical extinguisher antidote weakness against gadget",
    "throw",
    "exit escape door window hatch skylight out",
    "wall gap hole crack unlocked",
    "bystander crowd shelter civilian",
]
WAY_OUT: Final = "way out"
EDITED: Final = "edited "  # with a kind of edit, a note on the fight
VETOED: Final = "edit vetoed "  # with its words
LONGEST_EDIT: Final = 60
LIKELY_DC: Final = 7  # on a plain d20
TOOL_BONUS: Final = 2
HAZARD_RADIUS: Final = 3.0
MOST_FOES: Final = 3  # the nearest, which are all that an edit is offered against
ACCEPT_VETO: Final = plain(PASS, "Let that stand, and keep your points")
OVERRULE_VETO: Final = plain("overrule", "Overrule the oracle")


def _bystanders(fight: Fight) -> list[Combatant]:
    return [who for who in fight.sides[NEUTRAL] if BYSTANDER in who.character.tags and who.standing()]


def _subjects(fight: Fight, who: Combatant, kind: int) -> list[Combatant]:
    """Whom or what this edit could be about. One that is about nobody has only its maker."""
    foes = [foe for foe in fight.foes(who) if foe.standing()]
    foes.sort(key=lambda foe: who.spot.distance(foe.spot))
    if kind == COVER:
        clear = len(foes) > 0 and who.spot.distance(foes[0].spot.at_height(0.0)) > 2 * BESIDE
        return [who] if clear and who.spot.z == 0.0 else []
    if kind == HAZARD:
        exposed = [foe for foe in foes if not aloft(fight, foe.spot)]
        return [foe for foe in exposed if foe.spot.distance(who.spot) > HAZARD_RADIUS][:MOST_FOES]
    if kind == TOOL:
        return foes[:MOST_FOES]
    if kind == GAP:
        built = [zone for zone in walls(fight) if zone.source == NOBODY and not is_low(zone)]
        wall = nearest_of(who, [fight.combatants[zone.first] for zone in built])
        return [] if wall is None else [wall]
    if kind == SHELTER:
        return [who] if _bystanders(fight) and not pursued(fight) else []
    return [who]


def nearest_of(who: Combatant, things: list[Combatant]) -> Combatant | None:
    """Walls too, which are not present."""
    return min(things, key=lambda thing: who.spot.distance(thing.spot)) if things else None


def _build_cover(fight: Fight, who: Combatant, name: str) -> None:
    foe = nearest(who, [each for each in fight.foes(who) if each.standing()])
    assert foe is not None
    middle = who.spot.toward(foe.spot.at_height(0.0), 2.0)
    east = (middle.y - who.spot.y) * BARRICADE_LENGTH / 4
    north = (who.spot.x - middle.x) * BARRICADE_LENGTH / 4
    body = make_object(fight, name, middle, object_defense(-1), object_resistance("stone", 6))
    start, end = Spot(middle.x - east, middle.y - north), Spot(middle.x + east, middle.y + north)
    put(fight, None, wall_zone(body, start, end, BARRICADE_HEIGHT, NONE, 0))


def _undermine(fight: Fight, who: Combatant, foe: Combatant) -> None:
    number = 1 + max([zone.first for zone in fight.zones] + [len(fight.combatants)])
    rule = Immediate(max(0, who.character.pl - 2), [Collapse.id])
    zone = Mark(rule, NOBODY, SCENE_END, number, ANY_HEIGHT)
    zone.text = Collapse.name
    zone.spot = foe.spot
    zone.size = HAZARD_RADIUS
    zone.numbers = [0, 0, 0, 0, 0]
    put(fight, None, zone)


def _leave_lying(fight: Fight, who: Combatant, name: str) -> None:
    """It also serves any limit that asks for it by name."""
    spot = Spot(who.spot.x, who.spot.y + 3.0, 0.0 if aloft(fight, who.spot) else who.spot.z)
    mass = max(-2, min(10, who.health.measure(STRENGTH) - 2))
    make_object(fight, name, spot, object_defense(-2), object_resistance("iron", 1), mass=mass)
    zone = Mark(Surroundings(), NOBODY, SCENE_END)
    zone.text = name
    zone.spot = spot
    zone.size = 2 * BESIDE
    fight.zones.append(zone)
    shake_marks(fight, who)


@final
class EditScene(Favour):
    """An option's amount is its kind of edit. A mark is a tool, and holds the foe whom it works on."""

    id: ClassVar[str] = "surge.edit-scene"
    name: ClassVar[str] = "Edit Scene"
    summary: ClassVar[str] = "For 20 points, add a helpful detail to the scene."
    ruling: ClassVar[str] = (
        "In a fight it is bought on your turn: cover, a hazard, a tool, a thing to throw, a way out, a gap "
        "in a wall, or shelter for bystanders. In a task it is a circumstance, tools, time or an approach. "
        "Each kind comes once a scene. Between adventures it makes a friend, a thread or goodwill. The "
        "oracle allows a detail in your own words 7 times in 10, and a veto costs nothing."
    )

    def offer(self, turn: Turn, options: list[Option]) -> None:
        Favour.offer(self, turn, options)
        fight = turn.fight
        actor = turn.actor
        if not (turn.own and actor.seat.is_player and actor.attentive and f"{EDITED}{EXIT}" in fight.notes):
            return
        held = any(mark.rule.mark_impedes(fight, actor, mark, True) > 0 for mark in actor.marks)
        if turn.can(MOVE, FULL_MOVEMENT) and stride(fight, actor) > 0.0 and not held:
            option = Option(self, WAY_OUT)
            option.action = MOVE
            options.append(option)

    def perform(self, turn: Turn, option: Option) -> None:
        if option.verb == WAY_OUT:
            leave(turn.fight, turn.actor, "fled")
        else:
            Favour.perform(self, turn, option)

    def edits(self, fight: Fight, who: Combatant, kind: int) -> list[Option]:
        options: list[Option] = []
        if f"{EDITED}{kind}" not in fight.notes or (kind != EXIT and TemporalEdit.id in who.kit.ranks):
            for subject in _subjects(fight, who, kind):
                option = Option(self, "edit", subject, kind)
                option.text = EDITS[kind].replace("{}", subject.name)
                self.sell(fight, who, option, FAVOUR_PRICE, options)
        return options

    def browse(self, turn: Turn) -> None:
        fight = turn.fight
        actor = turn.actor
        option = Editing(fight, actor, self).ask()
        if option is NEVER_MIND or (option.verb == TYPED and not self._allowed(fight, actor, option.text)):
            return
        if self.pay(fight, actor, option):
            fight.notes[f"{EDITED}{option.amount}"] = 1
            fight.tell("edits", actor, f"{option.text}: {EFFECTS[option.amount]}")
            self._make(fight, actor, option)

    def _allowed(self, fight: Fight, who: Combatant, words: str) -> bool:
        if TemporalEdit.id in who.kit.ranks:
            return True
        if VETOED + tidy(words) not in fight.notes:
            roll = Roll("edit", fight, who, Check(OTHER_CHECK, 0, LIKELY_DC))
            roll.check.best = 1
            roll.throw()
            if roll.natural >= LIKELY_DC:
                return True
            fight.notes[VETOED + tidy(words)] = 1
        choice = Choice("veto", fight, who, [ACCEPT_VETO, OVERRULE_VETO])
        choice.merits = [0.0, 0.0]
        return choice.ask() is OVERRULE_VETO

    def _make(self, fight: Fight, who: Combatant, option: Option) -> None:
        kind = option.amount
        subject = option.affected()[0]
        own = option.text if option.verb == TYPED else ""
        if kind == COVER:
            _build_cover(fight, who, own or "Rubble")
        elif kind == HAZARD:
            _undermine(fight, who, subject)
        elif kind == TOOL:
            mark = Mark(self, who.index, NEXT_TURN_END, subject.index)
            mark.rounds = 1
            mark.text = subject.name
            who.marks.append(mark)
        elif kind == PROP:
            _leave_lying(fight, who, own or "Scrap")
        elif kind == GAP:
            give(fight, subject, OBJECT_DAMAGE[1], Cause(FROM_STORY))
        elif kind == SHELTER:
            for bystander in _bystanders(fight):
                leave(fight, bystander, "fled")

    def marked_attacker(self, mark: Mark, strike: Strike) -> None:
        if strike.target.index == mark.first:
            strike.force_circumstance += TOOL_BONUS

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"+{TOOL_BONUS} Force against {mark.text}"

    def label(self, option: Option) -> str:
        if option.verb == BROWSE:
            return "Edit Scene: choose a detail, or write your own"
        if option.verb == WAY_OUT:
            return "Flee by the way out"
        return f"{option.text} ({EFFECTS[option.amount]})" if option.verb == TYPED else option.text

    def note(self, choice: Choice, option: Option) -> str:
        return EFFECTS[option.amount] if option.verb == "edit" else ""


@final
class Editing(Typing):
    def __init__(self, fight: Fight, actor: Combatant, surge: EditScene) -> None:
        options = [NEVER_MIND]
        for kind in range(len(EDITS)):
            options += surge.edits(fight, actor, kind)
        super().__init__("edit", fight, actor, options)
        self.surge = surge
        self.examples = ["a stack of crates to hide behind", "there is water"]
        self.merits = [0.0] * len(options)

    def option_for(self, words: str) -> Option:
        """The first word that suggests a kind of edit decides. Anything else is a thing lying to hand."""
        text = re.sub(r"(?i)^there( is| are|'s) ", "", " ".join(words.split()))
        found: list[str] = re.findall(r"\w+", tidy(text))
        if not found or len(text) > LONGEST_EDIT or not text.isprintable():
            raise RuleError(f"say what is there, in up to {LONGEST_EDIT} letters, as in 'a loose girder'")
        kinds: list[int] = []
        for word in found:
            kinds += [at for at in range(len(EDITS)) if word.removesuffix("s") in KEYWORDS[at].split()]
        kind = kinds[0] if kinds else PROP
        options = self.surge.edits(self.fight, self.actor, kind)
        if not options:
            raise RuleError(f"that would be an edit for '{EFFECTS[kind]}', which is not to be had just now")
        named = [each for each in options if tidy(each.affected()[0].name) in tidy(text)]
        option = (named or options)[0]
        option.text = text
        return option


@final
class AugmentedEdit(Augmented):
    id: ClassVar[str] = "fortune.augmented-edit"
    name: ClassVar[str] = "Augmented Edit"
    summary: ClassVar[str] = "A Luck check gets you back the price of an Edit Scene surge, for this scene."
    improves: ClassVar[str] = "surge.edit-scene"
    rough_worth: ClassVar[int] = 20

    def succeed(self, owner: Combatant, spending: Spending, option: Option, degrees: int) -> None:
        endow(spending.fight, owner, spending.points)


@final
class TemporalEdit(Fortune):
    id: ClassVar[str] = "fortune.temporal-edit"
    name: ClassVar[str] = "Temporal Edit"
    summary: ClassVar[str] = "An Edit Scene surge can be something that you went back in time to arrange."
    ruling: ClassVar[str] = (
        "The oracle never vetoes your edits, and you may make the same kind again in a scene. Range is not "
        "counted."
    )
