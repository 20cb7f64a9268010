"""What a Manipulate does to its target: each interaction skill's condition and its special option."""

from typing import ClassVar, Final, final

from engine.combat.afflict import give
from engine.combat.conditions import (
    DAZING,
    EVERYBODY,
    IMPAIRMENT,
    INFLUENCE,
    PRONE,
    ROUND,
    VULNERABILITY,
    WEAKENING,
    Cause,
    Kind,
    in_tree,
)
from engine.combat.decisions import Option, Roll
from engine.combat.deeds import Deed
from engine.combat.marks import end
from engine.combat.prospect import Prospect
from engine.combat.state import Combatant, Fight, Mark
from engine.combat.strike import Strike
from engine.combat.turn import Turn
from engine.core.traits import ACCURACY, DECEPTION, INSIGHT, INTIMIDATION, PERCEPTION, PERSUASION
from engine.rules.skills.interaction import feel, includes, share_of_fight
from engine.rules.skills.passives import Preoccupation

# The ways to Manipulate. Only an Illusion can use the last.
FEINT: Final = 0
TRICK: Final = 1
COW: Final = 2
CHALLENGE: Final = 3
WIN_OVER: Final = 4
PESTER: Final = 5
BEGUILE: Final = 6
WAYS: Final = [FEINT, TRICK, COW, CHALLENGE, WIN_OVER, PESTER]
WAY_SKILLS: Final = [DECEPTION, DECEPTION, INTIMIDATION, INTIMIDATION, PERSUASION, PERSUASION, DECEPTION]
WAY_NAMES: Final = ["Feint", "Trick", "Cow", "Challenge", "Win over", "Pester", "Beguile"]
WAY_EFFECTS: Final = [
    "Vulnerable against {}",
    "set to blunder on missing {}",
    "Impaired against {}",
    "at -5 to attack anyone but {}",
    "Weakened against {}",
    "unable to react, thanks to {}",
    "Influenced into leaving {} alone",
]
WAY_CONDITIONS: Final = {
    FEINT: in_tree(VULNERABILITY, 1),
    COW: in_tree(IMPAIRMENT, 1),
    WIN_OVER: in_tree(WEAKENING, 1),
    BEGUILE: in_tree(INFLUENCE, 1),
}
DAZED: Final = in_tree(DAZING, 1)
WATCHING: Final = -1  # in place of a way, on someone whom a Trick is meant to spare
BURNED: Final = "tricked"  # a note: how often it has been caught out

# Places in a mark's numbers.
DAZES: Final = 0
HEED: Final = 1
# How it has answered a challenge since its last turn began.
NOT_YET_ASKED: Final = 0
IGNORED: Final = 1
APPROACHED: Final = 2
ANSWERED: Final = 3


def missed(strike: Strike) -> bool:
    return strike.roll is not None and strike.degrees == 0 and not strike.pending


class Ploy(Preoccupation):
    """Its marks are on the target, and hold the way, then the bits of those whom it benefits."""

    name: ClassVar[str] = "Manipulate"

    def sync(self, fight: Fight, holder: Combatant, source: int) -> None:
        wanted: list[tuple[Kind, int]] = []
        for mark in holder.marks:
            if mark.source == source and mark.rule.key == self.key and mark.numbers is not None:
                if mark.first in WAY_CONDITIONS:
                    wanted.append(
                        (WAY_CONDITIONS[mark.first], EVERYBODY if mark.first == BEGUILE else mark.second)
                    )
                if mark.numbers[DAZES]:
                    wanted.append((DAZED, EVERYBODY))
        feel(fight, holder, self.key, source, wanted, ROUND)

    def mark_ticks(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        self.sync(fight, holder, mark.source)

    def mark_ends(self, fight: Fight, holder: Combatant, mark: Mark) -> None:
        self.sync(fight, holder, mark.source)

    def mark_label(self, mark: Mark, source: str) -> str:
        if mark.first == WATCHING:
            return ""
        whom = source if mark.second == 1 << mark.source else f"whoever {source} set up"
        return f"Manipulated: {WAY_EFFECTS[mark.first].format(whom)}"


@final
class Deceiving(Ploy):
    id: ClassVar[str] = "skill-action.manipulate-deception"
    summary: ClassVar[str] = "Feint, to make a foe Vulnerable against you, or trick it into a blunder."
    ruling: ClassVar[str] = (
        "A tricked foe that misses you falls Prone, which ends the trick. Each time that an NPC has fallen "
        "for it, tricking it again is at -2."
    )

    def mark_weathered(self, mark: Mark, strike: Strike) -> None:
        if mark.first != WATCHING or not missed(strike):
            return
        dupe = strike.attacker
        for held in dupe.marks.copy():
            if held.rule.key == self.key and held.first == TRICK and includes(held.second, strike.target):
                dupe.notes[BURNED] = dupe.notes.get(BURNED, 0) + 1
                strike.fight.tell("blunders", dupe)
                end(strike.fight, dupe, held)
                give(strike.fight, dupe, PRONE, Cause("action.manipulate"))


@final
class Intimidating(Ploy):
    id: ClassVar[str] = "skill-action.manipulate-intimidation"
    summary: ClassVar[str] = "Cow a foe, to make it Impaired against you, or challenge it to face you alone."
    ruling: ClassVar[str] = (
        "A challenged foe that lets a turn pass without targeting a challenger, or only closing on one, has "
        "-5 Defense against them until its next turn."
    )

    def _challengers(self, who: Combatant) -> int:
        """Facing any one of them satisfies them all (L449)."""
        bits = 0
        for mark in who.marks:
            if mark.first == CHALLENGE and mark.rule.key == self.key:
                bits |= mark.second
        return bits

    def marked_attacker(self, mark: Mark, strike: Strike) -> None:
        if mark.first == CHALLENGE and strike.penalty < 5:
            if not includes(self._challengers(strike.attacker), strike.target):
                strike.accuracy -= 5 - strike.penalty
                strike.penalty = 5

    def marked_target(self, mark: Mark, strike: Strike) -> None:
        if mark.first == CHALLENGE and mark.numbers is not None and mark.numbers[HEED] == IGNORED:
            if includes(mark.second, strike.attacker):
                strike.exposure = max(strike.exposure, 5)

    def mark_turn_opens(self, mark: Mark, turn: Turn) -> None:
        if mark.first == CHALLENGE and mark.numbers is not None:
            mark.numbers[HEED] = IGNORED

    def mark_acted(self, mark: Mark, deed: Deed) -> None:
        if mark.first != CHALLENGE or mark.numbers is None or mark.numbers[HEED] == ANSWERED:
            return
        challengers = self._challengers(deed.actor)
        faces = any(includes(challengers, who) for who in deed.option.affected())
        if deed.on_another():
            mark.numbers[HEED] = ANSWERED if faces else IGNORED
        elif faces and deed.option.verb != "retreat":
            mark.numbers[HEED] = APPROACHED


@final
class Persuading(Ploy):
    id: ClassVar[str] = "skill-action.manipulate-persuasion"
    summary: ClassVar[str] = (
        "Win a foe over, to make it Weakened against you, or pester it so it cannot react."
    )
    ruling: ClassVar[str] = (
        "A foe who is won over has half its extras on any action that includes you, but keeps them all on a "
        "reaction. Nobody cuts the pestering short by letting information slip."
    )

    def mark_forbids(self, mark: Mark, turn: Turn, option: Option) -> bool:
        """Its owner is offered each power both whole and Weakened, and only one fits the targets."""
        form = option.form
        health = turn.actor.health
        power = None if form is None else form.effect.power
        if mark.first != WIN_OVER or form is None or power is None or not health.status.wavering:
            return False
        if health.status.weakening(power.nature) > 0 or not any(form in forms for forms in power.forms):
            return False
        weak = any(health.facing(who.index).status.tiers[WEAKENING] > 0 for who in option.affected())
        return all(form.title() != each.title() for each in power.forms[1 if weak else 0])

    def dulls(self, mark: Mark, skill: int, other: Combatant) -> int:
        noticing = skill in (PERCEPTION, INSIGHT)
        return 2 if mark.first == PESTER and noticing and not includes(mark.second, other) else 0

    def mark_silences(self, holder: Combatant, mark: Mark, against: Combatant) -> bool:
        return mark.first == PESTER

    def mark_before_roll(self, mark: Mark, roll: Roll) -> None:
        if mark.first == PESTER and (roll.skill == PERCEPTION or roll.skill == INSIGHT):
            if roll.opponent is None or not includes(mark.second, roll.opponent):
                roll.check.modifier -= 2


_DECEIVING: Final = Deceiving()
_INTIMIDATING: Final = Intimidating()
_PERSUADING: Final = Persuading()


def ploy_for(way: int) -> Ploy:
    skill = WAY_SKILLS[way]
    return _DECEIVING if skill == DECEPTION else _INTIMIDATING if skill == INTIMIDATION else _PERSUADING


def ploy_on(target: Combatant, actor: Combatant, way: int) -> Mark | None:
    for mark in target.marks:
        if mark.first == way and mark.source == actor.index and isinstance(mark.rule, Ploy):
            return mark
    return None


def foresee_ploy(
    fight: Fight,
    actor: Combatant,
    target: Combatant,
    way: int,
    rounds: float,
    chance: float,
    prospect: Prospect,
) -> None:
    """`rounds` is how long it lasts if it works."""
    share = share_of_fight(fight, actor)
    if way == BEGUILE:
        prospect.imposes(target, WAY_CONDITIONS[way], rounds, chance)
    elif way in WAY_CONDITIONS:
        prospect.imposes(target, WAY_CONDITIONS[way], rounds, chance * share)
    elif way == CHALLENGE and share < 1.0:
        # It can always oblige, so this only costs it the pick of its targets.
        prospect.shifts(target, ACCURACY, -1.5 * (1.0 - share) * chance, rounds)
    elif way == TRICK:
        prospect.imposes(target, PRONE, 0.5, 0.4 * chance * share)
    if "advantage.daze" in actor.kit.ranks:
        prospect.imposes(target, DAZED, rounds, chance)
