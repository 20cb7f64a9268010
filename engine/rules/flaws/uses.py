"""How often a power can be tried: One-Shot and Effortless (L325, L2672, L2935)."""

from typing import ClassVar, Final, final

from engine.combat.character import Character
from engine.combat.decisions import FREE, Roll
from engine.combat.deeds import Deed
from engine.combat.forms import Form
from engine.combat.hooks import Rule
from engine.combat.state import Combatant, Fight
from engine.rules.reactions.dispelling import workings
from engine.rules.reactions.opposites import is_nullify

UNTARGETED: Final = ("Create", "Environment", "Illusion")


def is_reaction(roll: Roll) -> bool:
    """Whether the power is Countering an action, which is a use of it with no deed of its own."""
    return (
        roll.purpose == "counter" and roll.option is not None and roll.option.verb in ("counter", "nullify")
    )


def free_to_renew(form: Form) -> bool:
    """Whether nothing is lost by letting the power end, and using it again."""
    tolls = form.ranks(OneShot.id) + form.ranks("flaw.fades")
    return form.action == FREE and tolls == 0 and form.ranks("flaw.side-effect") < 2


@final
class OneShot(Rule):
    id: ClassVar[str] = "flaw.one-shot"
    name: ClassVar[str] = "One-Shot"
    summary: ClassVar[str] = "The power gets one try on each target in a scene."
    ruling: ClassVar[str] = (
        "A miss or a countered use is a try, and a repetition is not. Create, Environment and Illusion get "
        "one use in a scene. Nullify gets one try against each foe's actions and powers. Someone else's "
        "power of the same kind has its own try."
    )
    examples: ClassVar[tuple[str, ...]] = ("Attack (Brutal 2; One-Shot)", "Create (Augmented; One-Shot)")
    cost: ClassVar[int] = -10

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.title = ""
        self.tries = 1
        self.untargeted = False
        self.counters = False

    def shape(self, form: Form, character: Character) -> None:
        self.title = form.name
        self.tries = 1 + form.ranks(Effortless.id)
        self.untargeted = form.effect.name in UNTARGETED
        self.counters = is_nullify(form)

    def _note(self, target: Combatant) -> str:
        return f"{self.key} {self.title} {target.index}"

    def _spend(self, owner: Combatant, target: Combatant) -> None:
        owner.notes[self._note(target)] = owner.notes.get(self._note(target), 0) + 1

    def usable(self, owner: Combatant) -> bool:
        return not self.untargeted or owner.notes.get(self._note(owner), 0) < self.tries

    def accepts(self, fight: Fight, owner: Combatant, target: Combatant) -> bool:
        return self.untargeted or owner.notes.get(self._note(target), 0) < self.tries

    def after_roll(self, roll: Roll) -> None:
        if self.counters and roll.opponent is not None:
            self._spend(roll.roller, roll.opponent)

    def affected(self, deed: Deed, target: Combatant, success: bool) -> None:
        if not self.untargeted and not self.counters and not deed.repeat:
            # Whoever steps in the way is not whom it was tried on.
            aimed_at = deed.option.target if deed.option.targets is None else None
            self._spend(deed.actor, aimed_at or target)

    def finished(self, deed: Deed) -> None:
        if self.untargeted:
            self._spend(deed.actor, deed.actor)
            return
        for target in [] if self.counters else deed.option.affected():
            if not deed.reaches(target) and self._note(target) not in deed.actor.notes:
                self._spend(deed.actor, target)


@final
class Effortless(Rule):
    id: ClassVar[str] = "extra.effortless"
    name: ClassVar[str] = "Effortless"
    summary: ClassVar[str] = "Each rank gives a one-shot power another try in a scene."
    ruling: ClassVar[str] = (
        "It goes with One-Shot, Fast and Augmented Healing, and gives Nullify a fresh die against a power "
        "that it has failed to end."
    )
    examples: ClassVar[tuple[str, ...]] = ("Attack (Brutal 2, Effortless; One-Shot)",)
    cost: ClassVar[int] = 5
    max_ranks: ClassVar[int] = 0
    niche: ClassVar[bool] = True

    def objection(self, form: Form) -> str:
        effect = form.effect
        if form.ranks(OneShot.id) or form.ranks("extra.fast") or form.ranks("extra.resurrection"):
            return ""
        if effect.name in ("Commune", "Discern", "Perceive"):
            return ""
        if effect.name == "Nullify" or (effect.name == "Healing" and form.ranks("extra.augmented")):
            return ""
        return "it is not one-shot, so Effortless does nothing for it"

    def finished(self, deed: Deed) -> None:
        fight = deed.fight
        notes = deed.actor.notes
        if deed.form is None or deed.form.effect.name != "Nullify":
            return
        for working in workings(fight, deed.actor.side):
            retries = f"{self.key} {working.attempt}"
            tried = deed.option.tag in (working.tag, working.power) and working.attempt in fight.notes
            if tried and notes.get(retries, 0) < self.ranks:
                notes[retries] = notes.get(retries, 0) + 1
                del fight.notes[working.attempt]
