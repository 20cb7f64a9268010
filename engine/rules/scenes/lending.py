"""What a power adds to an attempt that is made with it, or that it lends itself to (L2384, L2444, L2522)."""

from engine.combat.decisions import Roll
from engine.combat.forms import Form, Power
from engine.combat.hooks import JUDGED, RUNS, Rule
from engine.core.checks import Check
from engine.core.traits import SKILLS
from engine.rules.modifiers.areas import area_of
from engine.rules.scenes.attempts import Attempt, Knack
from engine.rules.scenes.vocabulary import TALK

LENDERS = ("Commune", "Discern", "Perceive")
THINKING = ("", "apply knowledge", "recall fact")  # the uses of Expertise that Discern serves
FAST, ONE_SHOT, EFFORTLESS = "extra.fast", "flaw.one-shot", "extra.effortless"
# The modifiers that are played on those three, besides areas and limits.
SERVED = {
    *(FAST, ONE_SHOT, EFFORTLESS, "extra.continual", "extra.immediate", "extra.increased-range"),
    *("extra.reliable", "extra.secret", "extra.sensory-link", "flaw.capped"),
}


def idles(rule: Rule, form: Form) -> bool:
    """Whether a modifier serves this power only in ways that are not played."""
    if form.effect.name not in LENDERS:
        return rule.idles(form)
    played = rule.key in SERVED or rule is area_of(form) or rule.status != RUNS
    return rule.key.startswith(("extra.", "flaw.")) and not played


def _note(key: str, attempt: Attempt, power: Power) -> str:
    return f"{key} {power.name} {attempt.action or attempt.trait}"


def _has_tries(key: str, attempt: Attempt, power: Power) -> bool:
    return attempt.who.notes.get(_note(key, attempt, power), 0) <= power.whole.ranks(EFFORTLESS)


class Lender(Knack):
    """Once a One-Shot power is used up, the action is still open without it."""

    def serves(self, attempt: Attempt) -> bool:
        raise NotImplementedError

    def recast(self, attempt: Attempt) -> None:
        power, who = getattr(self.held, "power", None), attempt.who
        if power is None or attempt.power or attempt.means or not self.serves(attempt):
            return
        fresh = not power.whole.ranks(ONE_SHOT) or _has_tries(ONE_SHOT, attempt, power)
        if fresh and power.left_by(who.health.status) and power.whole.ready(who):
            attempt.power = power
            attempt.notes.append(power.name)

    def attempting(self, attempt: Attempt) -> None:
        form = attempt.power.whole if attempt.power else None
        if form and form.effect is self.held:
            if form.ranks("extra.increased-range"):
                attempt.penalties.pop("distant", 0)
            if area_of(form) and attempt.tags & {"crowd", "search"}:
                attempt.head_start += 1


class Communing(Lender):
    speaks_for = "effect.commune"

    def serves(self, attempt: Attempt) -> bool:
        return attempt.trait in TALK and attempt.action != "disguise"


class Discerning(Lender):
    speaks_for = "effect.discern"

    def serves(self, attempt: Attempt) -> bool:
        return attempt.trait == "investigation" or (
            attempt.trait == "expertise" and attempt.action in THINKING
        )


class Perceiving(Lender):
    speaks_for = "effect.perceive"

    def serves(self, attempt: Attempt) -> bool:
        return attempt.trait in ("insight", "perception")


class Counted(Knack):
    def count(self, attempt: Attempt) -> None:
        if attempt.power:
            note = _note(self.held.key, attempt, attempt.power)
            attempt.who.notes[note] = attempt.who.notes.get(note, 0) + 1


class Hastening(Counted):
    speaks_for = FAST

    def attempting(self, attempt: Attempt) -> None:
        if attempt.power and attempt.extended and _has_tries(FAST, attempt, attempt.power):
            attempt.time = None
            attempt.credit(self)

    def attempted(self, attempt: Attempt, roll: Roll) -> None:
        if attempt.extended:
            self.count(attempt)


class OneTry(Counted):
    speaks_for = ONE_SHOT

    def attempting(self, attempt: Attempt) -> None:
        attempt.one_shot = attempt.one_shot or bool(attempt.means)

    def attempted(self, attempt: Attempt, roll: Roll) -> None:
        self.count(attempt)


class MoreTries(Knack):
    speaks_for = EFFORTLESS

    def attempting(self, attempt: Attempt) -> None:
        attempt.tries += self.ranks


class Steadying(Knack):
    speaks_for = "extra.reliable"

    def attempting(self, attempt: Attempt) -> None:
        attempt.heroic = max(attempt.heroic, self.ranks * (2 if attempt.trait in SKILLS else 1))


class Continuing(Knack):
    speaks_for = "extra.continual"

    def checking(self, attempt: Attempt, check: Check) -> None:
        if attempt.power and not attempt.downtime:
            floor = attempt.who.notes.get(_note(self.held.key, attempt, attempt.power), 0)
            check.lowest_die = max(check.lowest_die, floor)

    def attempted(self, attempt: Attempt, roll: Roll) -> None:
        if attempt.power:
            face = max(roll.natural, roll.check.lowest_die)
            attempt.who.notes[_note(self.held.key, attempt, attempt.power)] = face


class PressingOn(Knack):
    speaks_for = "extra.immediate"

    def attempted(self, attempt: Attempt, roll: Roll) -> None:
        if attempt.power and attempt.power.whole.effect.name in LENDERS:
            self.held.after_roll(roll)


class Capping(Knack):
    speaks_for = "flaw.capped"

    def checking(self, attempt: Attempt, check: Check) -> None:
        check.most_points = 0


class Aiming(Knack):
    speaks_for = "extra.accurate"

    def attempting(self, attempt: Attempt) -> None:
        if attempt.power and attempt.trait == "accuracy":
            attempt.bonus += attempt.power.whole.accuracy


class Straining(Knack):
    speaks_for = "extra.potent"

    def attempting(self, attempt: Attempt) -> None:
        if attempt.power and attempt.trait == "force":
            attempt.bonus += attempt.power.whole.force


class SensoryLink(Rule):
    id = "extra.sensory-link"
    name = "Sensory Link"
    summary = "You can borrow the senses of one mind per rank that the power has reached."
    ruling = (
        "Once in a task with an opponent, guards or a crowd, you may look through someone's eyes for no "
        "action. They resist at DC 11 + your Force. If they fail, you earn a question and +2 on Stealth and "
        "Perception, or +5 with two ranks. It is not played in fights. What you see there is for you or the "
        "oracle to say."
    )
    status = JUDGED
    examples = ("Commune (Sensory Link)",)
    cost = 5
    max_ranks = 0
