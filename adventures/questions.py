"""The questions that a story puts to its player."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from engine.combat.decisions import Choice, Option
from engine.combat.hooks import RuleError
from engine.combat.state import Combatant, Fight

T_co = TypeVar("T_co", covariant=True)
STORY = "story"
RULING = "ruling"
ASIDE = "aside"
TYPED = "typed"


@dataclass(frozen=True)
class Offer(Generic[T_co]):
    text: str
    value: T_co
    merit: float = 0.0  # the AI takes the highest, and any of several that tie
    note: str = ""  # odds, or what it does
    price: int = 0  # Hero Points. Shown, but not taken
    key: str = ""  # names it in saves, if its place in the list might not
    spare: bool = False  # listed only when the player asks for more


@dataclass(frozen=True)
class Command:
    """An aside, as the player is told of it."""

    word: str
    usage: str
    about: str


class StoryChoice(Choice):
    """Each option's `plan` is its Offer. Besides those listed, an answer may be typed."""

    def __init__(
        self, kind: str, fight: Fight, who: Combatant, question: str, offers: Sequence[Offer[object]]
    ) -> None:
        super().__init__(kind, fight, who, [_option(kind, offer, at) for at, offer in enumerate(offers)])
        self.question = question
        self.offers = offers
        self.reader: Callable[[str], Offer[object]] | None = None  # raises RuleError
        self.examples: Sequence[str] = ()
        self.commands: list[Command] = []
        self.vet: Callable[[str, str], None] | None = None  # an aside's word and the rest; likewise
        self.urge: Callable[[], str] | None = None  # the aside that the AI would take first, in full

    def read(self, words: str) -> Option:
        """Raises RuleError for anything that is not a legal answer."""
        word, _, rest = words.partition(" ")
        if self.vet is not None and any(word.lower() == command.word for command in self.commands):
            self.vet(word.lower(), rest)
            option = _option(ASIDE, Offer(words, (word.lower(), rest)), 0)
        elif self.reader is not None:
            option = _option(TYPED, self.reader(words), 0)
        else:
            raise RuleError("that is not one of the choices", word, [each.word for each in self.commands])
        option.tag = words
        return option

    def answer(self, identity: str) -> Option | None:
        verb, _, words = identity.partition(" ")
        if verb not in (ASIDE, TYPED):
            return super().answer(identity)
        try:
            return self.read(words)
        except RuleError:
            return None

    def favourites(self) -> list[Option]:
        """What the AI would take."""
        if self.kind == RULING:
            return self.options()[:1]
        if self.urge is not None and (words := self.urge()):
            return [self.read(words)]
        best = max(offer.merit for offer in self.offers)
        return [
            option for option, offer in zip(self.options(), self.offers, strict=True) if offer.merit == best
        ]


def _option(verb: str, offer: Offer[object], at: int) -> Option:
    option = Option(None, verb, None, at)
    option.text = offer.text
    option.tag = offer.key
    option.plan = offer
    return option


def offer_of(option: Option) -> Offer[object]:
    assert isinstance(option.plan, Offer)
    return option.plan
