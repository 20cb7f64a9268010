"""What the Senses utilities do for attempts (L3370-3449). Their classes are compiled."""

from engine.combat.senses import ORDINARY, SENSE_TYPES, VISUAL, Sense
from engine.combat.state import Combatant
from engine.core.traits import QUICKNESS
from engine.rules.scenes.attempts import INSUFFICIENT, SUFFICIENT, Attempt, Knack
from engine.rules.scenes.outfit import comes_up
from engine.rules.scenes.vocabulary import LOOKING
from engine.rules.senses.bought import SenseTrait
from engine.rules.senses.clear import Clear

FINE_WORK = {"substance", "tiny", "machine", "trap", "code", "tracks"}
FALSEHOODS = {"illusion", "disguise"}
UNSEEN = ("dark", "fog")


class Sensing(Knack):
    def sense(self, attempt: Attempt) -> str:
        assert isinstance(self.held, SenseTrait)
        return self.held.sense_among(attempt.who.kit.rules)

    def found(self, who: Combatant) -> Sense | None:
        assert isinstance(self.held, SenseTrait)
        return self.held.found_in(who.kit)

    def pierce(self, attempt: Attempt, sense: Sense) -> None:
        """It does the work of sight. A visual one is still lost in fog."""
        for tag in UNSEEN[:1] if sense.bit & VISUAL else UNSEEN:
            attempt.lift(tag, self)


class Pinpointing(Sensing):
    speaks_for = "sense.accurate"

    def attempting(self, attempt: Attempt) -> None:
        if (sense := self.found(attempt.who)) and sense.ranged:
            self.pierce(attempt, sense)


class Unifying(Sensing):
    speaks_for = "sense.unified"

    def attempting(self, attempt: Attempt) -> None:
        if sense := self.found(attempt.who):
            kind = next(bits for bits in SENSE_TYPES.values() if bits & sense.bit)
            kin = [each for each in attempt.who.kit.senses if each.bit & kind]
            if any(each.accurate for each in kin) and any(each.ranged for each in kin):
                self.pierce(attempt, next((each for each in kin if not each.bit & ORDINARY), sense))


class Swapping(Sensing):
    speaks_for = "sense.synesthetic"

    def attempting(self, attempt: Attempt) -> None:
        if attempt.who.kit.ranks[self.held.key] > 1 and attempt.trait in LOOKING:
            for tag in {"vision": UNSEEN, "hearing": ("noisy",)}.get(self.sense(attempt), ()):
                attempt.lift(tag, self)


class Clearing(Sensing):
    speaks_for = "sense.clear"

    def attempting(self, attempt: Attempt) -> None:
        assert isinstance(self.held, Clear)
        if self.sense(attempt) == "vision":
            causes = " ".join(cause for _, cause in self.held.narrowed)
            for tag, kind in zip(UNSEEN, ("medium", "overlap"), strict=True):
                if kind in self.held.whole or tag in causes:
                    attempt.lift(tag, self)


class Detecting(Sensing):
    speaks_for = "sense.detect"

    def attempting(self, attempt: Attempt) -> None:
        if attempt.trait == "perception" and comes_up(self.sense(attempt), attempt.situation()):
            attempt.favour(2, self)


class Recognising(Sensing):
    speaks_for = "sense.acute"

    def attempting(self, attempt: Attempt) -> None:
        if attempt.trait == "perception" and attempt.tags & {"disguise", "scent", "tracks"}:
            attempt.favour(2, self)


class Blurring(Sensing):
    speaks_for = "sense.vague"

    def attempting(self, attempt: Attempt) -> None:
        penalty = {"vision": 5, "hearing": 2}.get(self.sense(attempt))
        if penalty and attempt.trait == "perception":
            attempt.penalties[f"vague {self.sense(attempt)}"] = penalty


class Analysing(Sensing):
    speaks_for = "sense.analytical"

    def attempting(self, attempt: Attempt) -> None:
        if attempt.trait in (*LOOKING, "expertise") and attempt.tags & FINE_WORK:
            attempt.favour(2, self)


class Magnifying(Sensing):
    speaks_for = "sense.microscopic"

    def attempting(self, attempt: Attempt) -> None:
        attempt.lift("tiny", self)


class Extending(Sensing):
    speaks_for = "sense.extended"

    def attempting(self, attempt: Attempt) -> None:
        attempt.lift("distant", self)


class Projecting(Extending):
    speaks_for = "sense.remote"


class Dividing(Sensing):
    speaks_for = "sense.simultaneous"

    def attempting(self, attempt: Attempt) -> None:
        if attempt.means == "Remote":
            attempt.favour(2 * self.ranks, self)


class AllRound(Sensing):
    speaks_for = "sense.radius"

    def attempting(self, attempt: Attempt) -> None:
        if attempt.action == "watch" or (attempt.trait == "perception" and attempt.tags & {"chase", "crowd"}):
            attempt.favour(2, self)

    def resisting(self, attempt: Attempt) -> None:
        if attempt.trait == "stealth":
            attempt.passive_shift += 2


class Skimming(Sensing):
    speaks_for = "sense.rapid"

    def attempting(self, attempt: Attempt) -> None:
        reading = "writing" in attempt.tags and attempt.trait == "investigation"
        if attempt.time is not None and (
            attempt.trait == "perception" or (reading and self.sense(attempt) == "vision")
        ):
            sense = Sense("", 0)
            sense.extended = self.ranks  # which adds to Scope just as this does to Quickness
            attempt.haste += sense.extension(attempt.who.health.measure(QUICKNESS), attempt.who.character.pl)
            attempt.credit(self)


class SeeingTruly(Sensing):
    speaks_for = "sense.true"

    def attempting(self, attempt: Attempt) -> None:
        if attempt.trait in ("insight", "perception") and attempt.tags & FALSEHOODS:
            if attempt.rating != INSUFFICIENT:
                attempt.rating = SUFFICIENT
                attempt.credit(self)

    def resisting(self, attempt: Attempt) -> None:
        if attempt.action == "disguise" or (attempt.trait == "deception" and attempt.tags & FALSEHOODS):
            attempt.rule_out("a True sense would see through it")
