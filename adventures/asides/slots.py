"""Array slots that can be swapped to only between scenes, or between episodes (L3045)."""

from typing import ClassVar

from adventures.ledger import Page
from adventures.questions import Offer
from adventures.rulebook import Aside, StoryRule
from adventures.stage import Stage
from engine.combat.decisions import FULL_ACTION
from engine.combat.state import Combatant
from engine.rules.containers.arrays import ArraySlot

EPISODES_ONLY = FULL_ACTION + 2  # as a slot's action


class Loadout(Page):
    key: ClassVar[str] = "loadout"
    slots: dict[str, dict[str, str]] = {}  # the title of each, by character and array
    busy: bool = False  # this episode has had a challenge


def _swappable(stage: Stage) -> list[tuple[Combatant, ArraySlot]]:
    """Any slot of an array that has a slow one, so that there is a way back."""
    resting = stage.campaign.coming or stage.scene.downtime or not stage.this_campaign[Loadout].busy
    return [
        (who, slot)
        for hero in stage.players
        for who in hero.bodies
        for slot in who.kit.find(ArraySlot)
        if any(each.action > FULL_ACTION for each in slot.siblings)
        and not slot.active(who)
        and (resting or slot.action < EPISODES_ONLY)
    ]


class Swap(Aside):
    word = "swap"
    about = "Swap to an array slot that is too Slow to swap to in a scene"

    def is_open(self, stage: Stage) -> bool:
        return bool((stage.campaign.coming or not stage.scene.is_challenge()) and _swappable(stage))

    def play(self, stage: Stage, words: str) -> None:
        offers: list[Offer[tuple[Combatant, ArraySlot] | None]] = [
            Offer(slot.title, (who, slot), note=f"{who.name}'s {slot.array}")
            for who, slot in _swappable(stage)
        ]
        if chosen := stage.pick("To which?", [*offers, Offer("Never mind", None)]):
            who, slot = chosen
            stage.this_campaign[Loadout].slots.setdefault(who.name, {})[slot.array] = slot.title
            stage.tell("swaps", actor=who.name, what=slot.title)
            stage.restage()


class KeepingSlots(StoryRule):
    def staged(self, stage: Stage) -> None:
        chosen = stage.this_campaign[Loadout].slots
        for who in stage.bodies if chosen else []:
            for slot in who.kit.find(ArraySlot):
                if chosen.get(who.name, {}).get(slot.array) == slot.title:
                    slot.switch(stage.fight, who)
                    who.used = []

    def episode_opens(self, stage: Stage) -> None:
        stage.this_campaign[Loadout].busy = False

    def challenge_opens(self, stage: Stage) -> None:
        stage.this_campaign[Loadout].busy = True
