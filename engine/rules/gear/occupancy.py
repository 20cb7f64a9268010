"""What an installation gives those who are indoors, and what it takes from them."""

from typing import ClassVar, Final, final

from engine.combat.decisions import FREE, Choice, Option, Roll
from engine.combat.forms import Effect
from engine.combat.hooks import Rule
from engine.combat.marks import end, left_by, put
from engine.combat.modes import NO_NEEDS
from engine.combat.prospect import Prospect
from engine.combat.state import NEUTRAL, SCENE_END, Combatant, Fight, Mark
from engine.combat.turn import Turn
from engine.core.checks import OTHER_CHECK, Check
from engine.core.traits import SUPERNATURAL
from engine.rules.gear.bodies import defend_itself, gear_of, owner_of, systems
from engine.rules.gear.buildings import Section
from engine.rules.gear.homes import written
from engine.rules.gear.interiors import is_inside
from engine.rules.gear.systems import Immunity, OccupantPower, PowerDampener
from engine.rules.gear.training import INSTALLED, Workspace
from engine.rules.objects.things import intact
from engine.rules.points.purse import TILL

PRICE: Final = 40
UNDAMPED: Final = "undamped until"  # a note: the first round in which the dampener bites again
WITHOUT: Final = "no "


def _dampened(fight: Fight, core: Combatant, who: Combatant) -> list[str]:
    """The names of the traits that it loses (L3565)."""
    names: list[str] = []
    for dampener in systems(fight, gear_of(fight, core), PowerDampener):
        born = SUPERNATURAL if dampener.word in who.base.tags else 0
        names += [
            power.name
            for power in who.base.powers
            if power.whole.subjects & dampener.bits or power.nature & born
        ]
        names += [
            written(rule) for rule in who.base.rules if rule.nature & born and not isinstance(rule, Effect)
        ]
    return names


def _granted(fight: Fight, core: Combatant, who: Combatant) -> list[str]:
    gear = gear_of(fight, core)
    ally = who.side == owner_of(fight, core).side
    grants: list[str] = []
    for power in systems(fight, gear, OccupantPower):
        if ally or "allies" not in power.words:
            for at, trait in enumerate(power.traits):
                named = (
                    f"Indoor {trait.title()}{f' {at + 1}' if at else ''}: "
                    if trait.group() == "powers"
                    else ""
                )
                grants.append(named + trait.written())
    for immunity in systems(fight, gear, Immunity):
        if "occupants" in immunity.words or "both" in immunity.words:
            grants += immunity.texts()
    for room in systems(fight, gear, Workspace) if ally else []:
        grants.append(written(Workspace(room.ranks, (room.details or ["Any"]) + [INSTALLED])))
    return grants


def receive(fight: Fight, core: Combatant, who: Combatant, arriving: bool = True) -> None:
    """Catches up with whether it is indoors."""
    if who.side == NEUTRAL:
        return
    mark = who.mark_of(Occupancy.id, core.index)
    if not (who.present() and is_inside(fight, core, who.spot)):
        if mark is not None:
            end(fight, who, mark)
        return
    works = intact(core)
    lost = _dampened(fight, core, who) if works and who.notes.get(UNDAMPED, 0) <= fight.round else []
    traits = [WITHOUT + name for name in lost] + (_granted(fight, core, who) if works else [])
    entered = mark is None
    if mark is None:
        mark = Mark(OCCUPANCY, core.index, SCENE_END)
        put(fight, who, mark)
    if traits != (mark.traits or []):
        mark.traits = traits
        who.refit()
        if lost:
            fight.tell("dampened", who)
        for holder, left in left_by(fight, who):
            if left.form is not None and left.form.name in lost:
                end(fight, holder, left)
    if entered and arriving:
        defend_itself(fight, core, who, who.spot, False)


@final
class Occupancy(Rule):
    """Its mark is on whoever is indoors, and its source is the installation."""

    id: ClassVar[str] = "scenery.occupant"
    name: ClassVar[str] = "Occupant"
    summary: ClassVar[str] = "An installation's features act on whoever is within its walls."
    ruling: ClassVar[str] = "Its own side, having the keys, does not attack it from inside."
    core: ClassVar[bool] = True

    def mark_forbids(self, mark: Mark, turn: Turn, option: Option) -> bool:
        fight = turn.fight
        if option.verb not in ("smash", "blast"):
            return False
        thing = option.affected()[0] if option.verb == "smash" else fight.combatants[option.amount]
        ours = turn.chooser.side == owner_of(fight, fight.combatants[mark.source]).side
        return ours and thing.mark_of(Section.id, mark.source) is not None

    def offer_defiance(self, turn: Turn, core: Combatant, options: list[Option]) -> None:
        mark = turn.actor.mark_of(self.key, core.index)
        if mark is not None and turn.own and turn.can(FREE, NO_NEEDS):
            if any(text.startswith(WITHOUT) for text in mark.traits or []):
                option = Option(self, "defy", None, core.index)
                option.instant = PowerDampener.name
                TILL.sell(turn.fight, turn.actor, option, PRICE, options)

    def _check(self, choice: Choice, option: Option) -> Check:
        actor = choice.actor
        dc = 11 + choice.fight.combatants[option.amount].character.pl
        check = Check(OTHER_CHECK, actor.character.pl, dc, actor.rank)
        check.by_points = True
        return check

    def perform(self, turn: Turn, option: Option) -> None:
        fight = turn.fight
        TILL.pay(fight, turn.actor, option)
        roll = Roll("dampener", fight, turn.actor, self._check(turn, option))
        if roll.make() > 0:
            rounds = max(1, roll.check.success_points(roll.natural))
            turn.actor.notes[UNDAMPED] = fight.round + rounds
            fight.tell("undampened", turn.actor, amount=rounds)
            receive(fight, fight.combatants[option.amount], turn.actor)

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        actor = choice.actor
        grants = [text for mark in actor.marks for text in mark.traits or [] if not text.startswith(WITHOUT)]
        whole = actor.base.blueprint.variant(actor.slots, grants)
        prospect.becomes(actor, whole, 3.5, self._check(choice, option).chance())

    def label(self, option: Option) -> str:
        return "Force your powers past the dampener"

    def note(self, choice: Choice, option: Option) -> str:
        return f"{self._check(choice, option).chance():.0%}, for a round per point of success"

    def mark_label(self, mark: Mark, source: str) -> str:
        changes = ", ".join([text.partition(":")[0] for text in mark.traits or []])
        return f"in {source}: {changes}" if changes else ""


OCCUPANCY: Final = Occupancy()
