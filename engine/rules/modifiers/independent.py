"""Independent: a power with a body of its own, which its owner spends actions on (L2696)."""

import json
from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.conditions import Condition
from engine.combat.decisions import FREE, MOVE, STANDARD, Choice, Option
from engine.combat.deeds import Deed
from engine.combat.forms import Form, Power
from engine.combat.hooks import Rule
from engine.combat.kit import among
from engine.combat.marks import keep_up, put
from engine.combat.movement import leave, shake_marks
from engine.combat.odds import attack_odds
from engine.combat.prospect import Prospect
from engine.combat.rounds import begin_turn, finish_turn
from engine.combat.state import SCENE_END, Combatant, Fight, Mark
from engine.combat.strike import strike_for
from engine.combat.turn import OWN_TURN, Turn
from engine.core.ranks import RANKS
from engine.core.traits import DEFENSE, MEASURES, RESISTANCE, SKILLS, STATS
from engine.rules.actions.attacks import AttackAction
from engine.rules.flaws.backlash import EMBODIED, Feedback
from engine.rules.modifiers.aiming import Handle, chosen
from engine.rules.objects.sorts import MACHINE
from engine.rules.objects.things import object_tags

MANIFESTATION: Final = "manifestation"
MODIFIERS: Final = ("extra.", "flaw.", "option.area-")
BORROWED: Final = "spent on a manifestation"  # in notes: bits of the actions that conditions had taken
ATTACKING: Final = AttackAction()  # which a body that is an object has no other way to do
NEEDS: Final = [0, 1, 2, 3]  # by action, bits of the move and the standard that it takes


@final
class Independent(Rule):
    """Its mark is on the body, and names the power."""

    id: ClassVar[str] = "extra.independent"
    name: ClassVar[str] = "Independent"
    summary: ClassVar[str] = (
        "The power has a body that can be attacked, and works whatever conditions you have."
    )
    ruling: ClassVar[str] = (
        "The body appears on your first turn, stays at your side and recovers as a character does; [Object] "
        "makes it a machine. It is useless while Down, and does not keep your side from being beaten. Its "
        "Concealment hides you. With Feedback, you feel the harm done to it."
    )
    examples: ClassVar[tuple[str, ...]] = (
        "Attack (Ranged, Independent)",
        "Attack (Independent [Object])",
        "Aid (Independent)",
    )
    cost: ClassVar[int] = 20
    takes_details: ClassVar[bool] = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.sort = chosen(self, ["creature", "object"])

    def objection(self, form: Form) -> str:
        return f"{self.name} does nothing for Enhance" if form.effect.name == "Enhance" else ""

    def usable(self, owner: Combatant) -> bool:
        return MANIFESTATION in owner.character.tags

    def attach(self, power: Power, character: Character) -> None:
        if MANIFESTATION in character.tags:
            character.rules.append(NoMember())
        else:
            Directing(1, [self.sort]).give(power, character)

    def mark_shaken(self, fight: Fight, holder: Combatant, mark: Mark, mover: Combatant) -> None:
        if mover is holder or not holder.present():
            return
        if mover.present():
            holder.spot = mover.spot
            shake_marks(fight, holder)
        else:
            leave(fight, holder, "gone")

    def mark_label(self, mark: Mark, source: str) -> str:
        return f"acts only when {source} spends the action"


@final
class NoMember(Rule):
    """A body is no member of its side, so it always counts as beaten."""

    def changed(self, fight: Fight, owner: Combatant, before: list[Condition]) -> None:
        owner.beaten = True


@final
class Directing(Handle):
    def _body(self, fight: Fight, owner: Combatant) -> Combatant | None:
        for who in fight.friends(owner):
            mark = who.mark_of(Independent.id, owner.index) if who.marks else None
            if mark is not None and mark.text == self.title:
                return who
        return None

    def _recipe(self, owner: Combatant) -> str:
        assert self.power is not None
        base = owner.base
        stats = [rank // 2 if at in (DEFENSE, RESISTANCE) else rank for at, rank in enumerate(base.stats)]
        return json.dumps(
            {
                "name": self.title,
                "pl": base.pl,
                "rank": next(name for name, rank in RANKS.items() if rank == base.rank),
                "stats": dict(zip(STATS, stats, strict=True)),
                "measures": dict(zip(MEASURES, base.measures, strict=True)),
                "skills": dict(zip(SKILLS, base.skills, strict=True)),
                "powers": {self.title: self.power.text},
                "tags": [MANIFESTATION] + (object_tags(MACHINE) if self.details == ["object"] else []),
                "kills": base.kills,
            }
        )

    def turn_starts(self, fight: Fight, owner: Combatant) -> None:
        owner.notes[BORROWED] = 0
        body = self._body(fight, owner)
        if body is None:
            name = f"{owner.name}'s {self.title}"
            body = fight.join(name, self._recipe(owner), owner.side, owner.seat, owner.spot)
            fight.order = [index for index in fight.order if index != body.index]
            body.beaten = True
            mark = Mark(Independent(), owner.index, SCENE_END)
            mark.text = self.title
            put(fight, body, mark)
            for flaw in among([] if self.power is None else self.power.whole.rules, Feedback):
                flaw.wire(body, owner, self.title, EMBODIED)
            fight.tell("manifests", owner, self.title)
        begin_turn(fight, body)

    def turn_opens(self, turn: Turn) -> None:
        body = self._body(turn.fight, turn.actor)
        if body is not None and body.maintaining:
            proxy = Turn(OWN_TURN, turn.fight, body, turn.standards, turn.moves)
            keep_up(proxy)
            turn.standards, turn.moves = proxy.standards, proxy.moves

    def turn_ends(self, fight: Fight, owner: Combatant) -> None:
        body = self._body(fight, owner)
        if body is not None:
            finish_turn(fight, body)
            body.beaten = True

    def forbids(self, turn: Turn, option: Option) -> bool:
        """Even a Weakened owner, who has lost the extra, does not have the power in hand."""
        return option.rule is not self and self.runs(option.form)

    def _limits(self) -> list[Rule]:
        """The array slots and upgrades that hold the power, which are still its owner's."""
        assert self.power is not None
        return [rule for rule in self.power.whole.rules if not rule.key.startswith(MODIFIERS)]

    def _cost(self, turn: Turn, action: int) -> int:
        """The action that the owner must spend on it, which is none if a condition took that; or else -1."""
        if turn.affords(action):
            return action
        status = turn.actor.health.status
        lost = (0 if status.has_move else NEEDS[MOVE]) | (0 if status.has_standard else NEEDS[STANDARD])
        left = lost & ~turn.actor.notes.get(BORROWED, 0)
        rest = NEEDS[action] & ~left
        return NEEDS.index(rest) if rest != NEEDS[action] and turn.affords(NEEDS.index(rest)) else -1

    def _proxy(self, turn: Turn) -> Turn | None:
        body = self._body(turn.fight, turn.actor)
        if body is None or not body.standing():
            return None
        status = body.health.status
        return Turn(OWN_TURN, turn.fight, body, 1 if status.has_standard else 0, 1 if status.has_move else 0)

    def offer(self, turn: Turn, options: list[Option]) -> None:
        proxy = self._proxy(turn) if turn.own else None
        if proxy is None or not all(rule.usable(turn.actor) for rule in self._limits()):
            return
        uses: list[Option] = []
        ATTACKING.offer(proxy, uses)
        for rule in proxy.actor.kit.actions:
            if not rule.universal:
                rule.offer(proxy, uses)
        for use in uses:
            mine = self.runs(use.form) or isinstance(use.rule, Handle)
            action = self._cost(turn, use.action) if mine and proxy.allows(use) else -1
            if action >= FREE:
                option = Option(self, "direct")
                option.action = action
                option.tag = f"{proxy.actor.index} {use.identity()}"
                option.plan = use
                options.append(option)

    def perform(self, turn: Turn, option: Option) -> None:
        use = option.plan
        proxy = self._proxy(turn)
        if proxy is None or not isinstance(use, Option):
            return
        owner = turn.actor
        if option.action != use.action:
            owner.notes[BORROWED] = owner.notes.get(BORROWED, 0) | NEEDS[use.action] & ~NEEDS[option.action]
        assert self.power is not None
        deed = Deed(turn.fight, owner, use)
        deed.turn = turn
        limits = self._limits() if use.form is not None else []
        for rule in limits:
            rule.used(deed)
        if not deed.foiled:
            proxy.take(use)
        for rule in limits:
            rule.finished(deed)

    def label(self, option: Option) -> str:
        return option.plan.label() if isinstance(option.plan, Option) else self.title

    def note(self, choice: Choice, option: Option) -> str:
        use = option.plan
        proxy = self._proxy(choice) if isinstance(choice, Turn) else None
        if proxy is None or not isinstance(use, Option) or use.rule is None:
            return ""
        if use.attack is None or use.target is None:
            return use.rule.note(proxy, use)
        odds = attack_odds(strike_for(choice.fight, proxy.actor, use, use.target, proxy.actor.spot))
        return f"hit {odds.hit:.0%}, a tiered condition {odds.any_tier():.0%}"

    def foresee(self, choice: Choice, option: Option, prospect: Prospect) -> None:
        use = option.plan
        proxy = self._proxy(choice) if isinstance(choice, Turn) else None
        if proxy is None or not isinstance(use, Option):
            return
        if use.attack is not None:
            for who in use.affected():
                prospect.strikes(strike_for(choice.fight, proxy.actor, use, who, proxy.actor.spot), 1.0)
        elif use.seer is not None:
            use.seer.foresee(proxy, use, prospect)
