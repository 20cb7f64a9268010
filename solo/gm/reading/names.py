"""Who is meant: a letter, a run of letters, the start of a name, a squad or a side."""

import re
from collections.abc import Collection

from engine.combat.state import HEROES, NEUTRAL, VILLAINS, Combatant, Fight
from engine.core.words import tidy
from engine.sheets.errors import suggest
from solo.gm.scene import Refused
from solo.letters import letter

LONGEST_NAME = 6  # words
LETTERS = r"[a-zA-Z](-[a-zA-Z])?"
SIDES = {"heroes": HEROES, "players": HEROES, "villains": VILLAINS}


def pieces(text: str) -> list[str]:
    """Its words and numbers, so that "rat3" is "Rat 3"."""
    return re.findall(r"[^\W\d_]+|[0-9]+", tidy(text))


def abbreviates(typed: list[str], whole: list[str]) -> bool:
    """Whether each typed piece starts one of the whole's, in order. A number must match exactly."""
    left = iter(whole)
    return bool(typed) and all(
        any(word == piece if piece.isdecimal() else word.startswith(piece) for word in left)
        for piece in typed
    )


class Names:
    def __init__(self, fight: Fight, absent: bool = False, aiming: Combatant | None = None) -> None:
        """With `aiming`, a small letter is first tried as one of that combatant's foes."""
        self.fight = fight
        self.aiming = aiming
        self.cast = [who for who in fight.combatants if who.present() != absent]

    def take(
        self, words: list[str], stops: Collection[str] = (), loosely: bool = False
    ) -> tuple[list[Combatant], list[str]]:
        """Those named at the start of the words, and the words that are left.

        Only `loosely` may a name in the singular stand for several.
        """
        found: list[Combatant] = []
        while words and words[0].lower() not in stops:
            named, length = self.first(words, stops)
            if not length and not (found and words[0].lower() == "and"):
                break
            if not loosely and (doubt := self.doubt(words[:length], named)):
                raise doubt
            found += [who for who in named if who not in found]
            words = words[length or 1 :]
        return found, words

    def need(
        self, words: list[str], stops: Collection[str] = (), loosely: bool = False
    ) -> tuple[list[Combatant], list[str]]:
        found, rest = self.take(words, stops, loosely)
        if not found:
            raise self.unknown(words[0] if words and words[0].lower() not in stops else "")
        return found, rest

    def one(self, words: list[str], stops: Collection[str] = ()) -> tuple[Combatant, list[str]]:
        """Of a squad, the first who is standing."""
        found, rest = self.need(words, stops, loosely=True)
        return next((who for who in found if who.standing()), found[0]), rest

    def doubt(self, words: list[str], named: list[Combatant]) -> Refused | None:
        """The question to ask, if the words are a name in the singular that fits several."""
        text = " ".join(words).lower()
        plural = text.endswith("s") and not text.endswith("ss")
        if len({who.name for who in named}) < 2 or plural or re.fullmatch(LETTERS, text):
            return None
        some = ", ".join(who.name for who in named[:4]) + ", ..." * (len(named) > 4)
        every = text + ("es" if text.endswith("s") else "s")
        return Refused(f"which '{text}': {some}? Type their letter or number, or '{every}' for all of them.")

    def unknown(self, word: str) -> Refused:
        if not word:
            return Refused("say who, by their letter or the start of their name.")
        if len(word) == 1:
            return Refused(f"nobody on the field has the letter '{word}'.")
        return Refused(f"nobody here is called '{word}'.{suggest(word, [who.name for who in self.cast])}")

    def first(self, words: list[str], stops: Collection[str] = ()) -> tuple[list[Combatant], int]:
        """The longest name that the words start with, and how many words it is."""
        word = words[0]
        if re.fullmatch(LETTERS, word):
            found = self._by_letters(word[0], word[-1])
            return found, 1 if found else 0
        if word.lower() in SIDES:
            return [who for who in self.cast if who.side == SIDES[word.lower()]], 1
        for length in range(min(LONGEST_NAME, len(words)), 0, -1):
            later = words[1:length]
            if not any(each.lower() in stops or (len(each) == 1 and each.isalpha()) for each in later):
                if found := self._by_name(" ".join(words[:length])):
                    return found, length
        return [], 0

    def _by_letters(self, first: str, last: str) -> list[Combatant]:
        cases = [(first, last), (first.swapcase(), last.swapcase())]
        if self.aiming is not None and self.aiming.side == VILLAINS and first.islower():
            cases.reverse()
        for low, high in cases:
            lettered = [who for who in self.fight.combatants if who.side != NEUTRAL]
            found = [who for who in lettered if low <= letter(self.fight, who) <= high]
            here = [who for who in found if who in self.cast]
            if low == high and len(here) > 1:
                raise Refused(f"'{low}' stands for {here[0].name} and {here[1].name}. Use the name.")
            if found:
                return here
        return []

    def _by_name(self, text: str) -> list[Combatant]:
        if exact := [who for who in self.cast if tidy(who.name) == tidy(text)]:
            return exact
        typed = pieces(text)
        if not typed or typed[0].isdecimal() or "=" in text:
            return []
        singular = [*typed[:-1], re.sub(r"(?<=ss)es$|(?<=.)s$", "", typed[-1])]
        for each in (typed, singular):
            found = [who for who in self.cast if abbreviates(each, pieces(who.name))]
            stems = list(dict.fromkeys(who.name.rstrip("0123456789 ") for who in found))
            if len(stems) > 1:
                raise Refused(
                    f"'{text}' could be {' or '.join(stems[:4])}. Type more of it, or their letter."
                )
            if found:
                return [who for who in found if who.standing()] or found if self.aiming else found
        return []
