"""A game on disk. docs/saves.md describes the format."""

from solo.saves.file import SaveError
from solo.saves.records import Bookmark, Card, Note, Ruling, Step
from solo.saves.save import Save

__all__ = ["Bookmark", "Card", "Note", "Ruling", "Save", "SaveError", "Step"]
