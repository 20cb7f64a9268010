"""The features of money, standing and kit, and the team that may share them (L2199, L3451-3683)."""

from typing import ClassVar

from engine.combat.character import Character
from engine.combat.decisions import Roll
from engine.combat.hooks import Rule, RuleError
from engine.combat.state import Combatant
from engine.core.checks import Check
from engine.core.traits import EXPERTISE
from engine.core.words import tidy
from engine.rules.gear.homes import misplaced
from engine.rules.notation.terms import only_term
from engine.rules.scenes.attempts import Attempt, Knack
from engine.rules.scenes.outfit import comes_up, field_penalty, fields_of, narrow_bonus, tools_for
from engine.rules.skills.difficulty import PROPER

ON_FILE = {"official", "classified", "criminal"}


MOST_UPGRADES = 3
WORLDWIDE, INTERPLANETARY = 4, 5  # ranks of Status
TEAM = "advantage.established-team"
REPLAYED = ("assess clues", "assess behavior", "interview")  # from stills, video, and video with sound
SPEECHLESS = {"animal", "plant", "mindless"}


def counted(rule: Rule, word: str, usual: int) -> tuple[list[int], list[str]]:
    """The number after each mention of the word, and the other details."""
    found = [(each, only_term(each)) for each in rule.details]
    counts = [usual if term.ranks is None else term.ranks for _, term in found if tidy(term.name) == word]
    if any(count < 1 for count in counts):
        raise RuleError(f"{word.title()} needs a number of 1 or more, as in '{rule.examples[-1]}'")
    return counts, [each for each, term in found if tidy(term.name) != word]


def teammates(attempt: Attempt) -> list[Combatant]:
    return [who for who in attempt.allies if TEAM in who.kit.ranks] if TEAM in attempt.who.kit.ranks else []


class Amenity(Knack):
    designation: ClassVar[str] = "C"
    takes_details = True

    def faults(self, character: Character) -> list[str]:
        return misplaced(self, self.designation, character)


class Pooled(Amenity):
    def pooled(self, attempt: Attempt) -> int:
        """Its ranks, with those of an Established Team."""
        return sum(who.kit.ranks.get(self.key, 0) for who in (attempt.who, *teammates(attempt)))


class EstablishedTeam(Knack):
    id = "advantage.established-team"
    name = "Established Team"
    summary = "Pool some features with your team."
    ruling = (
        "In tasks, those who have it add up their Security Clearance, Status and Wealth, share Tools, and "
        "use each other's Proficiencies at a third of their own Expertise. One who has the broad field gets "
        "half the bonus of a teammate's narrow one."
    )
    cost = 1

    def brings(self, attempt: Attempt) -> list[Knack]:
        theirs = {each.key: each for who in teammates(attempt) for each in who.kit.find(Pooled)}
        return [each for key, each in theirs.items() if key not in attempt.who.kit.ranks]

    def attempting(self, attempt: Attempt) -> None:
        for who in teammates(attempt):
            tools = tools_for(who, attempt.trait, attempt.subject, attempt.action)
            if attempt.tools_need and tools < attempt.tools:
                attempt.tools = tools
                attempt.credit(self)
            if attempt.ranks == 0 and fields_of(who) and field_penalty(who, attempt.subject) is not None:
                attempt.ranks = attempt.who.health.status.skills[EXPERTISE] // 3
                attempt.credit(self)
            proficient = attempt.trait == "expertise" and attempt.subject and attempt.ranks is None
            if proficient and (half := narrow_bonus(who, attempt.situation()) // 2) > attempt.heroic:
                attempt.heroic = half
                attempt.credit(self)


class AlternateIdentity(Amenity):
    id = "feature.alternate-identity"
    name = "Alternate Identity"
    summary = "A false name with papers to match, and more of them with ranks."
    ruling = (
        "Using it is on offer wherever there are guards or officials: Deception, at 5 off the DC. Once an "
        "adventure for each rank, it also stops a Secret complication, which then pays nothing."
    )
    designation = "C"
    cost = 2
    max_ranks = 4


class Language(Amenity):
    id = "feature.language"
    name = "Language"
    summary = "One more tongue a rank."
    ruling = (
        "It lifts the -5 in a task whose language or goal names it. A rank that names no language is "
        "whichever human one comes up."
    )
    designation = "C"
    cost = 1
    max_ranks = 0

    def attempting(self, attempt: Attempt) -> None:
        named = any(comes_up(detail, attempt.language or attempt.text) for detail in self.details)
        if named or (self.ranks > len(self.details) and "alien" not in attempt.tags):
            attempt.lift("foreign language", self)


class LightSource(Amenity):
    id = "feature.light-source"
    name = "Light Source"
    summary = "Lights 30 ft around it, and a Distance rank more for each further rank."
    ruling = "It lifts the -5 for a dark task, unless that calls for stealth. It is not played in fights."
    designation = "CDV"
    cost = 1
    max_ranks = 0

    def attempting(self, attempt: Attempt) -> None:
        if "stealth" not in attempt.tags:
            attempt.lift("dark", self)


class Recorder(Amenity):
    id = "feature.recorder"
    name = "Recorder"
    summary = "Records one sense a rank; moving pictures take two."
    ruling = (
        "You can go back over a scene for a second try: at Assess Clues with stills (rank 1), at Assess "
        "Behavior with video (2), and at Interview with sound as well (3). A base's recorders roll to spot "
        "an intruder, which raises the alarm."
    )
    designation = "CDVI"
    cost = 1
    max_ranks = 0

    def attempting(self, attempt: Attempt) -> None:
        if attempt.action in REPLAYED[: self.ranks]:
            attempt.tries += 1
            attempt.credit(self)


class SecurityClearance(Pooled):
    id = "feature.security-clearance"
    name = "Security Clearance"
    summary = "You may see official secrets, and deeper ones with each rank."
    ruling = (
        "Calling for the files is on offer in a search for information that is tagged 'official', "
        "'classified' or 'criminal'. There, Gather Information cannot fail at a DC of up to 16 + 5 a rank."
    )
    designation = "C"
    cost = 2
    max_ranks = 4

    def checking(self, attempt: Attempt, check: Check) -> None:
        if attempt.action == "gather information" and attempt.tags & ON_FILE:
            if check.dc <= 16 + 5 * self.pooled(attempt):
                check.lowest_total = max(check.lowest_total, check.dc)
                attempt.credit(self)


class Status(Pooled):
    id = "feature.status"
    name = "Status"
    summary = "You are somebody, further afield with each rank. Each Upgrade costs 2 FP a rank."
    ruling = (
        "Write Upgrade up to three times. A number after it keeps it to that many of the ranks. It sets the "
        "least total for Intimidation and Persuasion outside fights, unless you are going unseen. Foreigners "
        "have heard of you from rank 4, and aliens from rank 5."
    )
    examples = ("Status 2 (Film star)", "Status 4 (Monarch; Upgrade, Upgrade 3, Upgrade 3)")
    cost = 5
    max_ranks = 10
    takes_details = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        self.upgrades = counted(self, "upgrade", ranks)[0]
        if len(self.upgrades) > MOST_UPGRADES or any(each > ranks for each in self.upgrades):
            raise RuleError(f"Status has up to three Upgrades of its own ranks, as in '{self.examples[-1]}'")

    def price(self, bought: list[Rule]) -> int:
        return self.cost * self.ranks + 2 * sum(self.upgrades)

    def attempting(self, attempt: Attempt) -> None:
        tags = attempt.tags
        reach = INTERPLANETARY if "alien" in tags else WORLDWIDE if "foreign language" in tags else 1
        if attempt.trait in ("intimidation", "persuasion") and not tags & {*SPEECHLESS, "stealth"}:
            if self.pooled(attempt) >= reach:
                least = 11 + 5 * sum(each >= reach for each in self.upgrades)
                attempt.least = max(attempt.least or least, least)
                attempt.credit(self)


class Sustenance(Amenity):
    id = "feature.sustenance"
    name = "Sustenance"
    summary = "An unusual way round one hardship for 5 FP, and more ways round it for 1 FP each."
    ruling = (
        "Others shares it with one person for 1 FP, and with twice as many for each 2 FP more. Air keeps off "
        "a task's Suffocation, and opens an unhurried way through one that is under water or airless. Food, "
        "water or sleep gives +5 on Resistance, Tenacity and Prowess where it is barren. It is not played in "
        "fights."
    )
    examples = ("Sustenance (Air, Food)", "Sustenance (Air [Gills, Alchemy]; Others 4)")
    cost = 5
    max_ranks = 0
    takes_details = True

    def __init__(self, ranks: int = 1, details: list[str] | None = None) -> None:
        super().__init__(ranks, details)
        others, hardships = counted(self, "others", 1)
        self.others = sum(others)
        self.ways = [max(1, len(only_term(each).details)) for each in hardships]

    def price(self, bought: list[Rule]) -> int:
        shared = 1 + 2 * (self.others - 1).bit_length() if self.others else 0
        return (self.cost + shared) * max(self.ranks, len(self.ways)) + sum(self.ways) - len(self.ways)

    def gives_air(self) -> bool:
        return not self.details or comes_up("air breath suffocation gills", " ".join(self.details))

    def attempting(self, attempt: Attempt) -> None:
        fed = not self.details or comes_up("food hunger sleep thirst water", " ".join(self.details))
        if fed and "barren" in attempt.tags and attempt.trait in ("prowess", "resistance", "tenacity"):
            attempt.favour(5, self)


class Wealth(Pooled):
    id = "feature.wealth"
    name = "Wealth"
    summary = "You are rich, and about three times richer with each rank."
    ruling = (
        "Outside fights, every 2 Hero Points spent on a Bonus count as 1 more for each rank, and the "
        "difference is paid back. That is for Persuasion, Be Prepared, Gather Information and any task "
        "tagged 'money'. It does not cheapen Edit Scene or Request Support."
    )
    designation = "C"
    cost = 5
    max_ranks = 0

    def _talks(self, attempt: Attempt) -> bool:
        bribe = attempt.trait == "persuasion" and not attempt.tags & SPEECHLESS
        return bribe or "money" in attempt.tags or attempt.action in ("be prepared", "gather information")

    def attempting(self, attempt: Attempt) -> None:
        if self._talks(attempt):
            attempt.credit(self)

    def attempted(self, attempt: Attempt, roll: Roll) -> None:
        first = self is next(iter(attempt.who.kit.find(Wealth)), self)
        for option in roll.surges or [] if first and self._talks(attempt) else []:
            if option.verb == "bonus":
                ranks = self.pooled(attempt)
                saved = (option.price - option.spare) * ranks // (2 + ranks)
                attempt.who.seat.purse.points += saved
                attempt.who.seat.purse.spent -= saved
                roll.fight.tell("wealth", attempt.who, amount=saved)


class Computing(Knack):
    speaks_for = "feature.computer"

    def attempting(self, attempt: Attempt) -> None:
        if attempt.trait == "expertise" and "computer" in attempt.tags and attempt.tools != PROPER:
            attempt.tools = PROPER
            if attempt.tools_need:
                attempt.credit(self)
