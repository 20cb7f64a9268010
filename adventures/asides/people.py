"""The player's own say in who is in the story, and what is unresolved."""

from adventures import consequences
from adventures.questions import Offer
from adventures.rulebook import Aside
from adventures.stage import Stage
from engine.combat.hooks import RuleError
from engine.core.words import tidy
from oracles import people
from oracles.tables import capitalised
from oracles.world import ATTITUDES, Person

LONGEST = 200  # characters, in anything typed that the campaign keeps
LONGEST_NAME = 60


def check_length(words: str, most: int = LONGEST) -> None:
    if len(words) > most:
        raise RuleError(f"that is too long. The limit is {most} characters")


def spoken_for(stage: Stage) -> set[str]:
    """The people and threads that the script has plans for, and perhaps secrets about."""
    return {*stage.adventure.threads, *(tidy(each.name) for each in stage.adventure.people.values())}


def start_thread(stage: Stage, text: str, person: str = "") -> str:
    """Returns its key."""
    consequences.open_thread(stage, tidy(text), text, person)
    return tidy(text)


def _matching(words: str, texts: dict[str, str]) -> str | None:
    """The key of the one text that is these words, or else has them all."""
    wanted = tidy(words.replace("?", ""))
    plain = {key: tidy(text.replace("?", "").replace(",", "")) for key, text in texts.items()}
    found = [key for key in plain if plain[key] == wanted]
    found = found or [key for key in plain if wanted and set(wanted.split()) <= set(plain[key].split())]
    if len(found) > 1:
        raise RuleError(f"that could be {' or '.join(repr(texts[key]) for key in found[:4])}")
    return found[0] if found else None


def known_person(stage: Stage, words: str) -> Person | None:
    key = _matching(words, {key: each.name for key, each in stage.world.people.items() if each.met})
    return None if key is None else stage.world.people[key]


def describe(stage: Stage, person: Person) -> None:
    """They are met, if they had not been."""
    person.met = True
    secret = spoken_for(stage)
    facts = [person.about, "" if tidy(person.name) in secret else people.wants(person)]
    facts += people.known_ties(stage.world, person, secret)
    stage.tell("person", actor=person.name, what=ATTITUDES[person.attitude], facts=[*filter(None, facts)])


class Npc(Aside):
    word = "npc"
    usage = "[NAME] [ATTITUDE]"
    about = "invent someone, add or look up a name, or set an attitude, as in 'npc Ada friendly'"

    def _read(self, words: str) -> tuple[str, int | None]:
        *name, last = words.split() or [""]
        if tidy(last) in ATTITUDES:
            return " ".join(name), ATTITUDES.index(tidy(last))
        return " ".join(words.split()), None

    def vet(self, stage: Stage, words: str) -> None:
        name = self._read(words)[0]
        check_length(name, LONGEST_NAME)
        if name and not any(map(str.isalnum, name)):
            raise RuleError("a name needs a letter or two")
        known_person(stage, name)

    def play(self, stage: Stage, words: str) -> None:
        name, attitude = self._read(words)
        world, secret = stage.world, spoken_for(stage)
        person = known_person(stage, name)
        if person and attitude not in (None, person.attitude):
            consequences.warm(stage, person, (attitude or 0) - person.attitude)
        elif person:
            describe(stage, person)
            if chain := people.introducers(world, person, secret):
                stage.tell("introduction", actor=person.name, chain=[each.name for each in chain])
        elif tidy(name) in world.people:
            stage.tell("table", actor=name, what="The story has its own plans for that name.")
        else:
            person = people.invent(world, stage.oracle, name.title() if name.islower() else name, secret)
            levels = dict.fromkeys([person.attitude, *range(len(ATTITUDES))])
            offers = [Offer(ATTITUDES[each].title(), each, key=ATTITUDES[each]) for each in levels]
            question = f"How does {person.name} take to you?"
            person.attitude = stage.rule(question, offers) if attitude is None else attitude
            describe(stage, person)


class Threading(Aside):
    word = "thread"
    usage = "[open|close] [TEXT]"
    about = "open a thread of your own or the oracle's, or close one by a word or two of it"

    def _read(self, stage: Stage, words: str) -> tuple[bool, str]:
        """Whether it closes one, and its key if so, or else its text."""
        check_length(words)
        verb, _, rest = words.strip().partition(" ")
        if verb.lower() != "close":
            return False, (rest if verb.lower() == "open" else words).strip()
        texts = {key: each.text for key, each in stage.world.threads.items() if each.open}
        if not texts:
            raise RuleError("no thread is open")
        key = next(iter(texts)) if len(texts) == 1 and not rest.strip() else _matching(rest, texts)
        if key is None:
            raise RuleError("say which, by words that are in it", rest or "?", list(texts.values()))
        return True, key

    def vet(self, stage: Stage, words: str) -> None:
        closes, text = self._read(stage, words)
        if not closes and (thread := stage.world.threads.get(tidy(text))) and thread.open:
            raise RuleError("that thread is open already")

    def play(self, stage: Stage, words: str) -> None:
        closes, text = self._read(stage, words)
        if closes:
            consequences.close_thread(stage, text)
            return
        known = [key for key, each in stage.world.people.items() if each.met]
        about = next((key for key in known if f" {key} " in f" {tidy(text.replace('?', ''))} "), "")
        start_thread(stage, capitalised(text) or stage.world.draw("mystery", stage.oracle), about)
