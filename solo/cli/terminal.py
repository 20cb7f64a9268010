"""Playing a Game at a terminal."""

import sys

from adventures.questions import ASIDE, StoryChoice
from ai.reasons import reason
from engine.combat.decisions import Choice, Roll
from engine.combat.hooks import RuleError
from engine.combat.state import Combatant, Event
from engine.combat.turn import ORDERS, OWN_TURN, Turn
from engine.rules.points.acquiring import BROWSE
from engine.rules.points.designs import Typing
from engine.sheets.errors import explain
from solo.cli.board import board, points, sheet_lines, troubles
from solo.cli.screen import Screen
from solo.explaining import SCALE, explained, latest_reasons, why_lines
from solo.game import Game
from solo.menu import Item, menu, story_item
from solo.narration import Line, narrate, sentence
from solo.orders import ALWAYS, NEVER, Orders
from solo.wording import PURPOSES

RECAP = 14  # events retold on resuming
RECENT_CHOICES = 4
HINTS = 5
HELP = [
    "1, 2, ...  choose that option; Enter takes the first",
    "m  more: every legal option",
    "stunt, reveal  on your turn: gain a trait for Hero Points",
    "f  show the field",
    "s  show your sheet",
    "w  why: the scores and runners-up behind your hint and the villains' latest choices",
    "u  undo your last answer",
    "d  roll your own dice, or stop doing so",
    "o  standing orders: choose when you are asked about points and reactions",
    "q  quit; the game is saved after every answer",
]
COMMANDS = {*"qudofswh?", "quit", "exit", "undo", "dice", "orders", "field", "sheet", "why", "help"}
TIERS = {ALWAYS: "always", NEVER: "never"}
BOOSTS = {"advised": "when it is a clear gain", "always": "always", "never": "never"}


class Quit(Exception):
    pass


class Terminal:
    def __init__(self, game: Game, screen: Screen, resume_with: str) -> None:
        self.game = game
        self.screen = screen
        self.resume_with = resume_with
        self.told: list[Event] = []
        self.drawn: tuple[int, object] | None = None  # when the field was last shown, and as what
        self.tipped: set[tuple[str, int]] = set()
        self.heard = False

    def run(self) -> None:
        game = self.game
        if game.resumed:
            self.screen.say(f"Resuming {game.setup.name}. For a new game, add --new.")
            self._recap()
        try:
            while game.request is not None:
                self._tell()
                self._ask(game.request)
        except (Quit, KeyboardInterrupt):
            self.screen.say("Saved. To carry on:")
            self.screen.console.print(self.resume_with, soft_wrap=True)
            return
        self._tell()

    def _tell(self) -> None:
        events = self.game.events()
        self.screen.show(Line("notice", notice) for notice in self.game.notices)
        self.game.notices.clear()
        self.screen.show(narrate(events[len(self.told) :]))
        self.told = events

    def _recap(self) -> None:
        events = self.game.events()
        scenes = [at for at, event in enumerate(events) if event["kind"] == "scene"]
        start = max(0, len(events) - RECAP, *scenes[-1:])
        if scenes and scenes[-1] < start:
            self.screen.show([Line("scene", str(events[scenes[-1]]["what"]))])
        self.told = events[:start]
        self.drawn = None

    def _read(self, prompt: str, exactly: bool = False) -> str:
        try:
            answer = self.screen.read(prompt, exactly)
        except EOFError:
            raise Quit from None
        self.heard = True
        return answer

    def _ask(self, request: Choice | Roll) -> None:
        try:
            if isinstance(request, Roll):
                self._ask_die(request)
            elif isinstance(request, StoryChoice):
                self._ask_story(request)
            else:
                self._ask_choice(request)
        except Quit:
            if self.heard or sys.stdin.isatty() or self.game.resumed:
                raise
            self.screen.say("Nobody is at the keyboard, so the AI plays on.")
            self.game.hand_over()

    def _ask_die(self, roll: Roll) -> None:
        self.screen.say(roll_wanted(roll))
        while True:
            answer = self._read("Your d20, or Enter to have it rolled")
            if not answer or _number(answer) in range(1, 21):
                self.game.give_die(_number(answer) if answer else None)
                return
            if self._command(answer, roll.roller, "Type the number on the die, from 1 to 20."):
                return

    def _ask_story(self, choice: StoryChoice) -> None:
        shown = menu(choice, self.game.table.adviser)
        listed = shown.shortlist
        self._tip(choice.kind)
        self.screen.say(shown.question)
        self.screen.options(shown.items[:listed])
        if choice.examples:
            self.screen.say(
                f"Or write your own, such as {' or '.join(map(repr, choice.examples))}.", "choice"
            )
        while True:
            words = self._read("Choose, ? for help", exactly=True) or "1"
            answer = words.lower()
            if 1 <= _number(answer) <= listed:
                self.game.choose(shown.items[_number(answer) - 1].option)
                return
            if answer in ("m", "more"):
                self.screen.options(shown.items)
                listed = len(shown.items)
            elif answer in COMMANDS or answer.isdecimal():
                if self._command(answer, choice.chooser, f"Type a number from 1 to {listed}, or ? for help."):
                    return
            else:
                try:
                    option = choice.read(words)
                except RuleError as error:
                    self.screen.say(sentence(explain(error)), "choice")
                    continue
                if option.verb != ASIDE:
                    self.screen.options([story_item(option)])
                if option.verb == ASIDE or self._read("Enter to take it, or n to think again") in (
                    "",
                    "y",
                    "yes",
                    "1",
                ):
                    self.game.choose(option)
                    return

    def _ask_choice(self, choice: Choice) -> None:
        shown = menu(choice, self.game.table.adviser)
        fight = choice.fight
        if (
            isinstance(choice, Turn)
            and choice.kind in (OWN_TURN, ORDERS)
            and choice.standards + choice.moves > 0
        ):
            self._draw_if_changed(choice)
        self._tip(choice.kind)
        self.screen.say(shown.question)
        self.screen.say(points(fight, choice.chooser), "purse")
        listed = len(shown.items) if isinstance(choice, Typing) else shown.shortlist
        self.screen.options(shown.items[:listed])
        self._hint(choice, shown.items[:listed])
        if isinstance(choice, Typing):
            self.screen.say(
                f"Or write your own, such as {' or '.join(map(repr, choice.examples))}.", "choice"
            )
        # These come last in a list that can run to hundreds.
        browsing = [item.option for item in shown.items if item.option.verb == BROWSE]
        by_name = {option.rule.name.lower(): option for option in browsing if option.rule}
        hint = ", stunt for a Stunt" if "stunt" in by_name else ""
        while True:
            more = f", m for {len(shown.items) - listed} more" if listed < len(shown.items) else ""
            answer = self._read(f"Choose{more}{hint}, ? for help") or "1"
            if 1 <= _number(answer) <= listed:
                self.game.choose(shown.items[_number(answer) - 1].option)
                return
            if answer in by_name:
                self.game.choose(by_name[answer])
                return
            if answer in ("m", "more"):
                self.screen.options(shown.items)
                listed = len(shown.items)
            elif isinstance(choice, Typing) and answer not in COMMANDS and not answer.isdecimal():
                if self._take_words(choice, answer):
                    return
            elif self._command(answer, choice.chooser, f"Type a number from 1 to {listed}, or ? for help."):
                return

    def _take_words(self, choice: Typing, words: str) -> bool:
        """Returns whether they were a legal answer, and the player agreed to its price."""
        try:
            option = choice.read(words)
        except RuleError as error:
            self.screen.say(sentence(explain(error)), "notice")
            return False
        cost = f"{option.price} points" if option.price else "nothing"
        self.screen.say(f"{option.label()}. It costs {cost}{', with Extra Effort' if option.effort else ''}.")
        if self._read("Enter to take it, or n to think again") not in ("", "y", "yes"):
            return False
        self.game.choose(option)
        return True

    def _draw_if_changed(self, turn: Turn) -> None:
        """Once a turn, and again if anyone has moved before the standard action."""
        look = (len(self.game.steps), [(who.spot.x, who.spot.y, who.spot.z) for who in turn.fight.combatants])
        if look != self.drawn and (turn.standards or self.drawn is None or self.drawn[0] != look[0]):
            self.drawn = look
            self.screen.console.print(board(turn.fight, turn.actor))

    def _tip(self, kind: str) -> None:
        tips = self.game.story.tips(kind)
        number = self.game.times_asked(kind)
        if number < len(tips) and (kind, number) not in self.tipped:
            self.tipped.add((kind, number))
            self.screen.say(tips[number], "lesson")

    def _command(self, answer: str, hero: Combatant, advice: str) -> bool:
        """Returns whether the game has moved on from the question."""
        game = self.game
        screen = self.screen
        fight = game.story.fight
        if answer in ("q", "quit", "exit"):
            raise Quit
        if answer in ("u", "undo"):
            if game.undo():
                screen.say("Undone.")
                self.told = game.events()
                self.drawn = None
                return True
            screen.say("There is nothing to undo.")
        elif answer in ("d", "dice"):
            game.set_orders(game.orders.model_copy(update={"typed_dice": not game.orders.typed_dice}))
            screen.say("You roll your own dice." if game.orders.typed_dice else "The game rolls for you.")
            return True
        elif answer in ("o", "orders"):
            game.set_orders(self._edit(game.orders))
            return True
        elif answer in ("f", "field") and fight.foes(hero):
            screen.console.print(board(fight, hero, everyone=True))
        elif answer in ("f", "field"):
            screen.say("There is no field outside a fight.", "choice")
        elif answer in ("s", "sheet"):
            screen.show(Line("choice", line) for line in [*sheet_lines(hero), *troubles(fight, hero)])
        elif answer in ("w", "why"):
            screen.show(self._why())
        elif answer in ("?", "h", "help"):
            screen.show(Line("choice", line) for line in HELP)
        else:
            screen.say(advice, "choice")
        return False

    def _why(self) -> list[Line]:
        lines = latest_reasons(self.told, RECENT_CHOICES)
        choice = self.game.request
        if isinstance(choice, Choice) and not isinstance(choice, StoryChoice):
            lines += why_lines("Your hint", explained(choice, self.game.table.rank(choice), HINTS - 1))
        return [*lines, SCALE] if lines else [Line("roll", "No villain has chosen anything yet.")]

    def _hint(self, choice: Choice, items: list[Item]) -> None:
        if not isinstance(choice, StoryChoice) and len(items) > 1:
            best = self.game.table.rank(choice)[0]
            numbers = {item.option.identity(): number for number, item in enumerate(items, 1)}
            if number := numbers.get(best.option.identity()):
                self.screen.show([Line("roll", f"Hint: {number}", reason(choice, best))])

    def _edit(self, orders: Orders) -> Orders:
        while True:
            defence = TIERS.get(orders.tier, f"only when a hit would reach tier {orders.tier}")
            settings = [
                f"Ask about spending points against a hit: {defence}",
                f"Ask about spending points on anything else: {BOOSTS[orders.boosts]}",
                f"Stance trades, tier 0 swaps and so on: {'ask me' if orders.details else 'the AI decides'}",
                f"Offer me lethal attacks: {'yes' if orders.lethal else 'no'}",
                f"Ask about Counters and other reactions: {BOOSTS[orders.openings]}",
            ]
            self.screen.say("Standing orders. Points are never spent without asking.")
            self.screen.show(Line("choice", f"{number} {text}") for number, text in enumerate(settings, 1))
            changes: dict[str, dict[str, object]] = {
                "1": {"tier": (orders.tier + 1) % (NEVER + 1)},
                "2": {"boosts": _next_level(orders.boosts)},
                "3": {"details": not orders.details},
                "4": {"lethal": not orders.lethal},
                "5": {"openings": _next_level(orders.openings)},
            }
            change = changes.get(self._read("A number to change it, or Enter to go back"))
            if change is None:
                return orders
            orders = orders.model_copy(update=change)


def roll_wanted(roll: Roll) -> str:
    check = roll.check
    target = f" on {roll.strike.target.name}" if roll.strike and roll.purpose == "accuracy" else ""
    against = "" if check.by_points and check.chance() == 1 else f" against DC {check.dc}"
    heroic = f", and {check.heroic:+} more on 10 or less" if check.heroic else ""
    bonus = check.modifier + check.circumstance
    return f"{roll.roller.name} rolls {PURPOSES[roll.purpose]}{target}: d20{bonus:+}{against}{heroic}."


def _next_level(level: str) -> str:
    levels = list(BOOSTS)
    return levels[(levels.index(level) + 1) % len(levels)]


def _number(answer: str) -> int:
    return int(answer) if answer.isdecimal() and len(answer) < 7 else 0
