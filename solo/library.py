"""Finding what a command names: shipped content, the player's own files, and saves."""

from pathlib import Path

from adventures import ADVENTURES, ENCOUNTERS, SHEETS
from engine.sheets.encounter import Encounter, read_encounter, read_sheet
from engine.sheets.errors import InputError
from engine.sheets.sheet import Sheet
from engine.sheets.source import Source, locate

FIRST_ADVENTURE = "the-drowned-bell"


def find(reference: str, *shelves: Path) -> Path:
    try:
        return locate(reference, Path(), shelves or (SHEETS, ENCOUNTERS, ADVENTURES))
    except LookupError as error:
        raise InputError(str(error)) from None


def sheet(reference: str) -> Sheet:
    return read_sheet(find(reference, SHEETS))


def encounter(reference: str) -> Encounter:
    return read_encounter(Source(find(reference, ENCOUNTERS)), [SHEETS])


def own_saves(name: str) -> tuple[Path | None, Path]:
    """The latest of the numbered saves kept under this name, if any, and the place for the next."""
    from platformdirs import user_data_path

    folder = user_data_path("solo-supers", appauthor=False) / "saves"
    stem = "-".join("".join(char if char.isalnum() else " " for char in name.lower()).split()) or "game"
    endings = [file.stem.removeprefix(f"{stem}-") for file in folder.glob(f"{stem}-*.solo")]
    last = max((int(ending) for ending in endings if ending.isdecimal()), default=0)
    return folder / f"{stem}-{last}.solo" if last else None, folder / f"{stem}-{last + 1}.solo"
