"""The `add` command."""

import re

from pydantic import ValidationError
from pydantic_core import PydanticCustomError

from engine.combat.state import NEUTRAL, VILLAINS
from engine.rules.points.support import CALLED
from engine.sheets.encounter import MOST_COMBATANTS
from engine.sheets.errors import InputError
from engine.sheets.one_line import spelled_out
from engine.sheets.scaling import at_level
from engine.sheets.sheet import HIGHEST_PL, Sheet
from solo import library
from solo.gm.arrivals import Join
from solo.gm.places import Place
from solo.gm.reading.names import Names, abbreviates, pieces
from solo.gm.reading.spots import GAPS, read_place
from solo.gm.scene import Refused, Scene

ROLES = ("villain", "ally", "player")


def read_join(scene: Scene, words: list[str]) -> Join:
    """As in "3 wharf-rat near A", "ally kestrel" or "player Ember PL10 8/10/12/10/10"."""
    role = words.pop(0).lower() if words and words[0].lower() in ROLES else ""
    count = 1
    for at, word in enumerate(words):
        if re.fullmatch(r"x?[0-9]{1,4}x?" if at == 0 else r"x[0-9]{1,4}", word.lower()):
            count = int(words.pop(at).lower().strip("x"))
            break
    if not 1 <= count <= MOST_COMBATANTS:
        raise Refused(f"add from 1 to {MOST_COMBATANTS} at a time.")
    if not words:
        waiting = [each.name for each in scene.fight.wings if CALLED + each.name not in scene.fight.notes]
        raise Refused(
            "say whom to add." + (f" Waiting in the wings: {', '.join(waiting)}." if waiting else "")
        )
    words, place = _split_off_place(scene, words)
    sheet, side = _sheet(scene, words)
    usual = "villain" if side == VILLAINS else "ally"
    return Join.model_validate({"sheet": sheet, "count": count, "role": role or usual, "place": place})


def _split_off_place(scene: Scene, words: list[str]) -> tuple[list[str], Place | None]:
    for at, word in enumerate(words):
        if at and (word.lower() in (*GAPS, "at", "behind") or "from" in words[at + 1 : at + 2]):
            place, cover = read_place(scene.fight, words[at:])
            if cover is not None:
                raise Refused("add them first, and then move them into cover.")
            return words[:at], place
    return words, None


def _sheet(scene: Scene, words: list[str]) -> tuple[Sheet, int]:
    """With the side that it is known to be on."""
    text = " ".join(words)
    levelled = re.fullmatch(r"(.+?) pl ?([0-9]{1,3})", text, re.IGNORECASE)
    if levelled and int(levelled[2]) > HIGHEST_PL:
        raise Refused(f"the PL is from 0 to {HIGHEST_PL}.")
    try:
        keys = spelled_out(text)
        if isinstance(keys, dict) and not levelled:
            return Sheet.model_validate(keys), VILLAINS
        try:
            sheet, side = _known(scene, levelled[1] if levelled else text)
        except InputError:
            if not levelled:
                raise
            return Sheet.model_validate(keys), VILLAINS
        return at_level(sheet, int(levelled[2])) if levelled else sheet, side
    except PydanticCustomError as error:
        raise Refused(error.message()) from None
    except ValidationError as invalid:
        fault = invalid.errors()[0]
        raise Refused(f"{fault['loc'][-1] if fault['loc'] else 'sheet'}: {fault['msg']}.") from None
    except InputError as error:
        raise Refused(str(error)) from None


def _known(scene: Scene, name: str) -> tuple[Sheet, int]:
    """From the wings, or more of someone in the fight, or else a file or a shipped character."""
    fight = scene.fight
    for typed in (pieces(name), pieces(name.removesuffix("s"))):
        for recruit in fight.wings if len(name) > 1 else []:
            if abbreviates(typed, pieces(recruit.name)):
                return Sheet.model_validate_json(recruit.recipe), recruit.side
    names = Names(fight)
    names.cast = [who for who in fight.combatants if who.side != NEUTRAL]
    found, rest = names.take(name.split(), loosely=True)
    if found and not rest:
        return Sheet.model_validate_json(found[0].base.blueprint.recipe()), found[0].side
    try:
        return library.sheet(name), VILLAINS
    except InputError:
        if not name.endswith("s"):
            raise
        return library.sheet(name[:-1]), VILLAINS
