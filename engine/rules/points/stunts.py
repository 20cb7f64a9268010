"""The Stunt surge: new traits for a scene (L1078-1084)."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.decisions import PASS, Option, plain
from engine.combat.forms import Attack
from engine.combat.hooks import RuleError
from engine.combat.marks import put
from engine.combat.movement import nearest
from engine.combat.state import NEUTRAL, SCENE_END, TURN_END, Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.combat.turn import Turn
from engine.core.traits import DEFENSE, RESISTANCE
from engine.core.words import tidy
from engine.rules.objects.things import is_object
from engine.rules.points.acquiring import BROWSE, Acquiring, Catalogue, design_of
from engine.rules.points.designs import (
    BENEFIT,
    FURTHER,
    NEVER_MIND,
    Design,
    Designer,
    designer_of,
    own_designer,
)
from engine.rules.points.purse import EFFORT_POINTS, penniless, receipt

USING: Final = " using "
ATTACK_AGAIN: Final = plain(PASS, "Attack the same target again instead")


def _baffled(fight: Fight, who: Combatant) -> bool:
    """Whether the nearest foe has an immunity, or is up out of reach."""
    foe = nearest(who, fight.foes(who))
    if foe is None:
        return False
    return len(foe.kit.wards) > 0 or _overhead(who, foe)


def _overhead(who: Combatant, foe: Combatant) -> bool:
    return foe.spot.z > who.spot.z + who.health.close_reach and not who.kit.flies


def _warded(who: Combatant, attack: Attack, foe: Combatant) -> bool:
    if any(rule.mends(attack.subjects) > 0 for rule in foe.kit.menders):
        return True
    above = foe.rank - attack.rank_of(who)
    return any(
        foe.kit.ward(stat, attack.subjects, above, attack.pierces) > 0 for stat in [DEFENSE, RESISTANCE]
    )


def _needed_ways(fight: Fight, who: Combatant, designer: Designer) -> list[str]:
    """The ways round that answer whatever keeps its best attack from the nearest foe."""
    if len(who.character.powers) <= 1 or not _baffled(fight, who):
        return []
    foe = nearest(who, fight.foes(who))
    best = designer.best_attack(who.base)
    if foe is None or best is None:
        return []
    blunted = _warded(who, best, foe)
    for power in who.character.powers:
        attack = power.whole
        if isinstance(attack, Attack) and power.name not in who.base.forms and not _warded(who, attack, foe):
            blunted = False  # it has found a way already
    overhead = _overhead(who, foe)
    if not (blunted or overhead):
        return []
    return [
        text for text in designer.ways_round(who.base) if (overhead if text.endswith(FURTHER) else blunted)
    ]


@final
class Stunt(Acquiring):
    """A mark's `numbers` hold the only one whom its attacks may be aimed at, if there is one."""

    id: ClassVar[str] = "surge.stunt"
    name: ClassVar[str] = "Stunt"
    summary: ClassVar[str] = (
        "For the scene, each 20 points buy +1 to a stat, a better measure or skill, an advantage, or 10 PP "
        "of powers."
    )
    ruling: ClassVar[str] = (
        "It is bought on your turn, and only new powers take limits. A new array slot holds one power, and "
        "its theme is yours to judge. One that ends in 'using' and an object in range costs half and lasts "
        "for the turn, once for each object. A critical hit buys up to 40 points of new attacks, good only "
        "against its target."
    )

    def faults(self, character: Character) -> list[str]:
        designer = designer_of(character)
        return [] if designer is None else designer.faults()

    def design(self, fight: Fight, who: Combatant, text: str) -> Design:
        stunt, _, detail = text.rpartition(USING)
        if not stunt or ")" in detail or ":" in detail:
            return own_designer(who.base).stunt(text, who.character)
        props = [each for each in fight.sides[NEUTRAL] if self._is_prop(who, each)]
        for prop in props:
            if tidy(prop.name) == tidy(detail):
                whole = own_designer(who.base).stunt(stunt, who.character)
                design = Design(text, whole.title + USING + prop.name, whole.traits, (whole.price + 1) // 2)
                design.prop = prop.index
                design.heals = whole.heals
                return design
        raise RuleError(f"there is no '{detail}' in range to use", detail, [each.name for each in props])

    def _is_prop(self, who: Combatant, thing: Combatant) -> bool:
        near = who.spot.distance(thing.spot) <= who.health.reach(True)
        return near and is_object(thing) and thing.standing() and self.key not in thing.notes

    def _shortlist(self, fight: Fight, who: Combatant, designer: Designer) -> list[str]:
        if len(who.character.powers) > 1 and _baffled(fight, who):
            return designer.stunts + designer.ways_round(who.base)
        return designer.stunts

    def propose(self, turn: Turn, options: list[Option]) -> None:
        actor = turn.actor
        designer = None if turn.acted else designer_of(actor.base)
        if designer is not None and (designer.stunts or len(actor.character.powers) > 1):
            texts = designer.stunts + _needed_ways(turn.fight, actor, designer)
            self.stock(turn.fight, actor, texts, options)

    def offer(self, turn: Turn, options: list[Option]) -> None:
        actor = turn.actor
        designer = designer_of(actor.base) if turn.own and not penniless(actor) else None
        if designer is not None:
            self.stock(turn.fight, actor, self._shortlist(turn.fight, actor, designer), options)
            self.offer_browsing(turn, BENEFIT // 2 if turn.fight.sides[NEUTRAL] else BENEFIT, options)

    def _listing(self, kind: str, fight: Fight, who: Combatant, first: Option, free: int) -> Catalogue:
        designer = own_designer(who.base)
        choice = Catalogue(kind, fight, who, self, first)
        choice.allowance = free
        choice.attacks_only = first is ATTACK_AGAIN
        choice.examples = ["Snare: Attack (Restraining Tree)"]
        if not choice.attacks_only:
            choice.examples += ["Force +2", "Flight, Speed +3"]
            choice.examples += [f"{power.name} + Brutal" for power in who.character.powers[1:2]]
        ways = designer.ways_round(who.base) if who.attentive else _needed_ways(fight, who, designer)
        choice.fill(designer.stunts + ways + designer.suggestions(who.character, not who.attentive))
        return choice

    def catalogue(self, fight: Fight, who: Combatant) -> Catalogue:
        return self._listing("stunt", fight, who, NEVER_MIND, 0)

    def gain(self, fight: Fight, who: Combatant, option: Option) -> None:
        self._put_on(fight, who, design_of(option))
        free = BENEFIT * receipt(option).augmented
        while free >= BENEFIT:
            more = self._listing("free stunt", fight, who, NEVER_MIND, free).ask()
            if more.rule is None:
                return
            self._put_on(fight, who, design_of(more))
            free -= design_of(more).price

    def _put_on(self, fight: Fight, who: Combatant, design: Design) -> Mark:
        mark = self.mark_for(who, design, SCENE_END)
        if design.prop >= 0:
            fight.combatants[design.prop].notes[self.key] = 1
            mark.until = TURN_END
        put(fight, who, mark)
        return mark

    def critical_options(self, strike: Strike, options: list[Option]) -> None:
        who = strike.attacker
        designer = designer_of(who.base) if who.index >= 0 else None
        if designer is None or not (designer.stunts or len(who.character.powers) > 1):
            return
        for option in self.legal(strike.fight, who, designer.stunts):
            if design_of(option).attacks and design_of(option).price <= EFFORT_POINTS:
                options.append(option)
        if who.attentive:
            browse = Option(self, BROWSE)
            browse.seer = None
            options.append(browse)

    def take_critical(self, strike: Strike, option: Option) -> None:
        if option.verb == BROWSE:
            option = self._listing(
                "free stunt", strike.fight, strike.attacker, ATTACK_AGAIN, EFFORT_POINTS
            ).ask()
        if option.rule is None:
            strike.follow_up = True
        else:
            self._put_on(strike.fight, strike.attacker, design_of(option)).numbers = [strike.target.index]
            strike.fight.tell("stunts", strike.attacker, design_of(option).title, target=strike.target)

    def mark_forbids(self, mark: Mark, turn: Turn, option: Option) -> bool:
        if mark.numbers is None or option.attack is None or mark.traits is None:
            return False
        own = any(f"{option.attack.name}:" in text for text in mark.traits)
        return own and all(who.index not in mark.numbers for who in option.affected())
