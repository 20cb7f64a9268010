"""Running a GM's game at a terminal: the narration, and the commands that work at any prompt."""

import re
from dataclasses import replace

from engine.combat.decisions import Roll
from engine.combat.state import Combatant, Event
from engine.combat.turn import Turn
from solo.cli.board import sheet_lines, troubles
from solo.cli.gm_board import gm_board, ledger_table, points_line
from solo.cli.gm_prompts import Choosing, Closing, Opening, Prompt, Reacting, Rolling
from solo.cli.gm_turns import Acting, Proposing
from solo.cli.screen import Screen
from solo.explaining import SCALE, latest_reasons
from solo.gm.chances import Chance
from solo.gm.digest import RESUMES, digest
from solo.gm.edits import Edit
from solo.gm.game import GMGame
from solo.gm.pools import ledger
from solo.gm.reading import favours
from solo.gm.reading.commands import COMMANDS, read_command, split
from solo.gm.reading.names import Names
from solo.gm.reading.shorthand import Entry
from solo.gm.scene import CLOSING, OPENING, Refused
from solo.gm.table import REACT
from solo.narration import Line, sentence

MENTIONED = 4  # reactions, in the line above a prompt
RECENT_CHOICES = 3
HELP = [
    ("On an NPC's turn", ""),
    ("Enter", "accept the proposal; a hero's letter aims it at them"),
    ("w", "why: its scores, and the runners-up"),
    ("h", "play it by hand, or just type an action"),
    ("On a player's turn", ""),
    ("ws a 17", "a power's first letters, targets' letters, and the dice"),
    ("ranged injury a b", "an attack that is not on their sheet, by its tree"),
    ("trip a", "any other action, by its name; m lists them all"),
    ("else", "they did something that you settle yourself"),
    ("!", "allow what has just been refused"),
    ("At any prompt", ""),
    ("r", "list the players' reactions; r1 takes the first"),
    ("fiat", "list the surges that a villain could be given"),
    *((example, more) for _, example, more in COMMANDS.values()),
    ("f, sheet a, ledger", "show the field, a sheet, the points so far"),
    ("u, q", "undo; quit. It is saved after every answer"),
]


class Quit(Exception):
    pass


class GMTerminal:
    def __init__(self, game: GMGame, screen: Screen, resume_with: str) -> None:
        self.game = game
        self.screen = screen
        self.resume_with = resume_with
        self.told: list[Event] = []
        self.asked_in = -1  # the step of the last prompt

    def run(self) -> None:
        game = self.game
        self.screen.show([Line("episode", game.setup.name)])
        if game.resumed:
            self.screen.say("Resuming. For a new fight, add --new.")
            self._recap()
        try:
            while game.request is not None:
                self._tell()
                self._ask(prompt_for(game, self.screen))
        except (Quit, EOFError, KeyboardInterrupt):
            self.screen.say("Saved. To carry on:")
            self.screen.console.print(self.resume_with, soft_wrap=True)
            return
        self._tell()
        self._ledger()

    def _tell(self) -> None:
        """From wherever the story first differs, since a late reaction or a Fiat changes the past."""
        game = self.game
        events = game.events()
        pairs = enumerate(zip(self.told, events, strict=False))
        start = next((at for at, (old, new) in pairs if old != new), min(len(self.told), len(events)))
        turns = [event for event in events[:start] if event["kind"] == "turn"]
        if start < len(self.told):
            self.screen.say("Going back to that moment:", "gm")
        going_on = [{"kind": RESUMES, "actor": turns[-1]["actor"]}] if turns else []
        self.screen.show(digest(going_on + events[start:], game.story.fight, game.story.habits.map))
        self.screen.show(Line("notice", notice) for notice in game.notices)
        game.notices.clear()
        self.told = events

    def _recap(self) -> None:
        """The turn under way is told again from its start."""
        self.told = [event for step in self.game.steps[:-1] for event in step.events]
        self.asked_in = -1

    def _ask(self, prompt: Prompt) -> None:
        game = self.game
        prompt.show(self.asked_in != len(game.steps))
        self.asked_in = len(game.steps)
        mentioned = [] if isinstance(prompt, Reacting) else self._mention_reactions()
        request = game.request
        while game.request is request:
            line = self.screen.read(prompt.keys, exactly=True)
            try:
                if match := re.fullmatch(r"r ?([0-9]{1,3})", line.lower()):
                    mentioned = mentioned or game.chances()
                    if not 1 <= int(match[1]) <= len(mentioned):
                        raise Refused("there is no reaction of that number. r lists them.")
                    game.react(mentioned[int(match[1]) - 1])
                elif line.lower() in ("r", "react"):
                    mentioned = self._list_reactions(mentioned)
                elif not self._command(line, prompt):
                    prompt.hear(line)
            except Refused as refusal:
                self.screen.say(sentence(str(refusal)), "refusal")
                request = game.request  # the turn may have been run again, to the same question

    def _mention_reactions(self) -> list[Chance]:
        """The cheapest answer to each of the likely ones."""
        request = self.game.request
        every = self.game.chances()
        firsts: dict[tuple[int, int], Chance] = {}
        for each in every:
            if each.likely and each.before in (None, request):
                firsts.setdefault((each.step, each.at), each)
        chances = list(firsts.values())[-MENTIONED:]
        if not chances or self.game.story.habits.asking == "never":
            return []
        actor = self._actor()
        parts = [
            f"r{number} {'' if actor and each.who == actor.name else f'{each.who}: '}{each.brief()}"
            for number, each in enumerate(chances, 1)
        ]
        self.screen.say(" | ".join(parts + ["r for more"] * (len(every) > len(chances))), "reactions")
        return chances

    def _list_reactions(self, mentioned: list[Chance]) -> list[Chance]:
        """Those already mentioned keep their numbers."""
        known = [(each.step, each.at, each.item.label) for each in mentioned]
        chances = mentioned + [
            each for each in self.game.chances() if (each.step, each.at, each.item.label) not in known
        ]
        if not chances:
            raise Refused("no player has had a chance to react since your last answer. u goes back further.")
        self.screen.options(
            [replace(each.item, label=f"{each.who}: {each.item.label}") for each in chances], "r"
        )
        return chances

    def _actor(self) -> Combatant | None:
        """Whose turn it is."""
        request = self.game.request
        if request is None or isinstance(request, Roll):
            return None if request is None else request.roller
        return request.actor if self.game.story.notes.opened else None

    def _command(self, line: str, prompt: Prompt) -> bool:
        """Returns whether it was one."""
        game, screen = self.game, self.screen
        scene = game.story
        words = split(line)
        word = words[0].lower() if words else ""
        # A capital on its own is a hero's letter.
        alone = (line if len(line) == 1 else word) if len(words) == 1 else ""
        if alone in ("q", "quit", "exit"):
            raise Quit
        if alone in ("u", "undo"):
            if not game.undo():
                raise Refused("there is nothing to undo.")
            screen.say("Undone.")
            self._recap()
        elif alone in ("?", "help"):
            screen.help(HELP)
        elif alone in ("f", "field"):
            screen.console.print(gm_board(scene, self._actor() or scene.fight.combatants[0], True))
        elif alone in ("w", "why"):
            screen.show(prompt.why() or [*latest_reasons(self.told, RECENT_CHOICES), SCALE])
        elif alone == "ledger":
            self._ledger()
        elif word == "sheet" or alone == "s":
            actor = self._actor()
            for who in [actor] if actor and not words[1:] else [Names(scene.fight).one(words[1:])[0]]:
                screen.show(Line("choice", text) for text in [*sheet_lines(who), *troubles(scene.fight, who)])
        elif word == "fiat":
            self._fiat(line.split()[1:], prompt)
        elif alone in ("hp", "vp"):
            screen.say(points_line(scene), "purse")
        elif word in COMMANDS:
            game.edit(read_command(scene, self._actor(), line))
        else:
            return False
        return True

    def _fiat(self, words: list[str], prompt: Prompt) -> None:
        found = favours.read_fiat(self.game, words)
        if isinstance(found, Edit):
            self.game.edit(found)
            return
        self.screen.options([Entry(f"{each.who.name}: {each.what}", cost=each.pays) for each in found])
        self.screen.say(favours.ADVICE, "roll")
        answer = self.screen.read("A number, or Enter for no Fiat", exactly=True)
        if answer.isdecimal() and len(answer) < 4 and 1 <= int(answer) <= len(found):
            self.game.edit(found[int(answer) - 1].edit)
        elif answer.isdecimal() and len(answer) < 4:
            raise Refused("that is not on the list, so there is no Fiat.")
        elif answer and not self._command(answer, prompt):
            self._fiat(answer.split(), prompt)

    def _ledger(self) -> None:
        scene = self.game.story
        self.screen.show([Line("scene", "Ledger")])
        self.screen.console.print(ledger_table(scene, ledger(scene, self.game.events())))


def prompt_for(game: GMGame, screen: Screen) -> Prompt:
    request = game.request
    assert request is not None
    if isinstance(request, Roll):
        return Rolling(game, screen)
    if isinstance(request, Turn):
        return (Proposing if game.proposing else Acting)(game, screen)
    return {OPENING: Opening, CLOSING: Closing, REACT: Reacting}.get(request.kind, Choosing)(game, screen)
