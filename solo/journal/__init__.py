"""A game's journal: its story, to be read or printed."""

from solo.journal.pages import export, html, markdown

__all__ = ["export", "html", "markdown"]
