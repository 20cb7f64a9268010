"""The surges that add traits: Stunt for a scene, and Reveal for good (L1076-1084)."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.conditions import INDEFINITE
from engine.combat.decisions import PASS, Choice, Option, plain
from engine.combat.hooks import Rule, RuleError
from engine.combat.marks import put
from engine.combat.movement import nearest
from engine.combat.prospect import FOR_THE_SCENE, Prospect
from engine.combat.state import LASTING, NEUTRAL, SCENE_END, TURN_END, Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.combat.turn import Turn
from engine.core.words import tidy
from engine.rules.companions.ties import GROUP, tied
from engine.rules.objects.things import is_object
from engine.rules.points.designs import BENEFIT, NEVER_MIND, Design, Designer, Typing, designer_of, grants_on
from engine.rules.points.purse import EFFORT_POINTS, Errand, penniless, receipt

BROWSE: Final = "browse"
USING: Final = " using "
ATTACK_AGAIN: Final = plain(PASS, "Attack the same target again instead")


def design_of(option: Option) -> Design:
    design = option.plan
    assert isinstance(design, Design)
    return design


@final
class Gaining(Rule):
    """Foresees for the surges here, which would be weighed by everyone if they did it themselves."""

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        who = choice.actor
        gained = who.base.blueprint.variant(who.slots, grants_on(who) + design_of(option).traits)
        prospect.becomes(who, gained, FOR_THE_SCENE, 1.0)


GAINING: Final = Gaining()


class Acquiring(Errand):
    def design(self, fight: Fight, who: Combatant, text: str) -> Design:
        raise NotImplementedError

    def gain(self, fight: Fight, who: Combatant, option: Option) -> None:
        raise NotImplementedError

    def option(self, design: Design) -> Option:
        option = Option(self, self.name.lower())
        option.tag = design.text
        option.plan = design
        option.seer = GAINING
        option.active = True
        return option

    def legal(self, fight: Fight, who: Combatant, texts: list[str]) -> list[Option]:
        """Those that it has not yet bought, and that would give it something."""
        bought = [mark.text for mark in who.marks if mark.rule.key == self.key]
        options: list[Option] = []
        for text in texts:
            try:
                design = self.design(fight, who, text)
            except RuleError:
                continue
            if design.title not in bought:
                bought.append(design.title)
                options.append(self.option(design))
        return options

    def stock(self, fight: Fight, who: Combatant, texts: list[str], options: list[Option]) -> None:
        for option in self.legal(fight, who, texts):
            self.sell(fight, who, option, design_of(option).price, options)

    def offer_browsing(self, turn: Turn, least: int, options: list[Option]) -> None:
        option = Option(self, BROWSE)
        option.tag = self.key
        option.active = True
        affordable: list[Option] = []
        self.sell(turn.fight, turn.actor, option, least, affordable)
        if affordable:
            option.price = 0
            option.effort = False
            options.append(option)

    def catalogue(self, fight: Fight, who: Combatant) -> "Catalogue":
        raise NotImplementedError

    def perform(self, turn: Turn, option: Option) -> None:
        if option.verb == BROWSE:
            # Only looking, so it can be done again.
            turn.taken = [each for each in turn.taken or [] if each != option.identity()]
            option = self.catalogue(turn.fight, turn.actor).ask()
        if option.rule is not None and self.pay(turn.fight, turn.actor, option):
            self.gain(turn.fight, turn.actor, option)

    def mark_for(self, who: Combatant, design: Design, until: int) -> Mark:
        mark = Mark(self, who.index, until)
        mark.text = design.title
        mark.traits = design.traits
        return mark

    def label(self, option: Option) -> str:
        if option.verb == BROWSE:
            return f"{self.name}: choose one, or write your own"
        return f"{self.name}: {design_of(option).title}"

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"{self.name}: {mark.text}"


@final
class Catalogue(Typing):
    """With an `allowance`, the answer is free and may be worth that much."""

    def __init__(self, kind: str, fight: Fight, actor: Combatant, surge: Acquiring, first: Option) -> None:
        super().__init__(kind, fight, actor, [first])
        self.surge = surge
        self.allowance = 0
        self.attacks_only = False

    def _admit(self, option: Option, options: list[Option]) -> str:
        """Adds the option, or says why not."""
        design = design_of(option)
        if self.attacks_only and not design.attacks:
            return "a critical hit's Stunt must be a new attack, as in 'Snare: Attack (Restraining Tree)'"
        if self.allowance:
            if design.price > self.allowance:
                return f"that is worth {design.price} points, and {self.allowance} are free"
            options.append(option)
            return ""
        before = len(options)
        self.surge.sell(self.fight, self.actor, option, design.price, options)
        return (
            "" if len(options) > before else f"that costs {option.price} points, which is more than you have"
        )

    def fill(self, texts: list[str]) -> None:
        for option in self.surge.legal(self.fight, self.actor, texts):
            self._admit(option, self.options())

    def option_for(self, words: str) -> Option:
        option = self.surge.option(self.surge.design(self.fight, self.actor, words))
        refusal = self._admit(option, [])
        if refusal:
            raise RuleError(refusal)
        return option


def _designer(who: Combatant) -> Designer:
    designer = designer_of(who.base)
    assert designer is not None
    return designer


def _baffled(fight: Fight, who: Combatant) -> bool:
    """Whether the nearest foe has an immunity, or is up out of reach."""
    foe = nearest(who, fight.foes(who))
    if foe is None:
        return False
    return len(foe.kit.wards) > 0 or (foe.spot.z > who.spot.z + who.health.close_reach and not who.kit.flies)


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
            return _designer(who).stunt(text, who.character)
        props = [each for each in fight.sides[NEUTRAL] if self._is_prop(who, each)]
        for prop in props:
            if tidy(prop.name) == tidy(detail):
                whole = _designer(who).stunt(stunt, who.character)
                design = Design(text, whole.title + USING + prop.name, whole.traits, (whole.price + 1) // 2)
                design.prop = prop.index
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
            self.stock(turn.fight, actor, self._shortlist(turn.fight, actor, designer), options)

    def offer(self, turn: Turn, options: list[Option]) -> None:
        actor = turn.actor
        designer = designer_of(actor.base) if turn.own and not penniless(actor) else None
        if designer is not None:
            self.stock(turn.fight, actor, self._shortlist(turn.fight, actor, designer), options)
            self.offer_browsing(turn, BENEFIT // 2 if turn.fight.sides[NEUTRAL] else BENEFIT, options)

    def _listing(self, kind: str, fight: Fight, who: Combatant, first: Option, free: int) -> Catalogue:
        designer = _designer(who)
        choice = Catalogue(kind, fight, who, self, first)
        choice.allowance = free
        choice.attacks_only = first is ATTACK_AGAIN
        choice.examples = ["Snare: Attack (Restraining Tree)"]
        if not choice.attacks_only:
            choice.examples += ["Force +2", "Flight, Speed +3"]
            choice.examples += [f"{power.name} + Brutal" for power in who.character.powers[1:2]]
        choice.fill(designer.stunts + designer.ways_round(who.base) + designer.suggestions(who.character))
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


@final
class Reveal(Acquiring):
    """Its marks hold the PP and the VP that were spent."""

    id: ClassVar[str] = "surge.reveal"
    name: ClassVar[str] = "Reveal"
    summary: ClassVar[str] = "Spend left-over PP or VP in mid-scene, for good, at 1 Hero Point for every 2."
    ruling: ClassVar[str] = (
        "It is bought on your turn, and the price rounds up. What it buys lasts to the "
        "end of the adventure; add it to the sheet to keep it beyond it."
    )

    def design(self, fight: Fight, who: Combatant, text: str) -> Design:
        earlier = [mark for mark in who.marks if mark.rule.key == self.key]
        blueprint = who.base.blueprint
        grants = [each for mark in earlier for each in mark.traits or []]
        design = _designer(who).reveal(text, blueprint.variant(who.base.default_slots, grants))
        pp, vp = blueprint.unspent()
        for sharer in fight.friends(who):
            for mark in sharer.marks:
                if mark.rule.key == self.key and (sharer is who or tied(who, sharer, GROUP)):
                    pp -= mark.first
                    vp -= mark.second
        # PP may stand in for VP, but not the other way round.
        if design.pp + max(0, design.vp - vp) > pp:
            left = f"{max(0, pp + min(0, vp))} PP and {max(0, vp)} VP"
            raise RuleError(f"that takes {design.pp} PP and {design.vp} VP, and you have {left} unspent")
        return design

    def propose(self, turn: Turn, options: list[Option]) -> None:
        designer = None if turn.acted else designer_of(turn.actor.base)
        if designer is not None and designer.reveals:
            self.stock(turn.fight, turn.actor, designer.reveals, options)

    def offer(self, turn: Turn, options: list[Option]) -> None:
        actor = turn.actor
        has_points = actor.seat.purse.points > 0 or not penniless(actor)
        designer = designer_of(actor.base) if turn.own and has_points else None
        if designer is not None and max(actor.base.blueprint.unspent()) > 0:
            self.stock(turn.fight, actor, designer.reveals, options)
            self.offer_browsing(turn, 1, options)

    def catalogue(self, fight: Fight, who: Combatant) -> Catalogue:
        choice = Catalogue("reveal", fight, who, self, NEVER_MIND)
        choice.examples = ["Flight", "Snare: Attack (Restraining Tree)", "Stealth +5"]
        choice.fill(_designer(who).reveals)
        return choice

    def gain(self, fight: Fight, who: Combatant, option: Option) -> None:
        design = design_of(option)
        mark = self.mark_for(who, design, LASTING)
        mark.first = design.pp
        mark.second = design.vp
        mark.duration = INDEFINITE
        put(fight, who, mark)
