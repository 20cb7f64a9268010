"""The journal, and the recap."""

from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from engine.sheets.errors import InputError
from solo import journal
from solo.game import Game
from solo.journal import pages
from solo.journal.passages import passages
from solo.narration import Line
from solo.recap import recap
from solo.stories import Setup
from tests import builds
from tests.campaigns import campaign, play_into, play_one
from tests.scripted import sheet

NASTY = "<script>alert(1)</script> *a* _b_ [c](http://d) ![e](f) `g` &amp; {hero} \\ # |"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


def in_order(text, *parts):
    for part in parts:
        assert part in text
        text = text.partition(part)[2]


@pytest.fixture(scope="module")
def game():
    game = Game.start(campaign())
    game.add_note("Gulls know something.")
    while game.scenes(1)[0].title != "The Hold":
        play_one(game)
    game.add_note("Mid-fight.\nTwo lines.")
    play_into(game, "Second")
    play_one(game)
    return game


def test_the_journal_reads_as_a_story_with_the_notes_in_place(game):
    text = journal.markdown(game)
    in_order(
        text,
        *[
            "# The Adventures of Hero\n",
            "## Adventure 1: The Wreck of the Prudence\n",
            "### Episode 1: Low Water\n",
        ],
        *["#### The Quay\n", "Gulls are discussing it.", "One boot", "> **Note:** Gulls know something."],
        *["#### The Mud\n", "Does it hold?", "#### The Hold\n", "Hero brought down Thug", "The heroes win"],
        *[
            "> **Note:** Mid-fight.\n>\n> Two lines.",
            "Dry socks.",
            "## Adventure 2: Second\n",
            "To be continued",
        ],
    )
    assert "SECRET" not in text and "Round 1" not in text and " against " not in text
    in_order(journal.markdown(game, full=True), "Round 1", "Mid-fight.", "Attack on Thug", "The heroes win")


def test_the_page_says_the_same_and_needs_no_other_file(game):
    html = journal.html(game)
    in_order(Page(html).text, "Gulls know something.", "Hero brought down Thug", "To be continued")
    assert html.count("href=") == html.count('href="#') == 2
    assert "src=" not in html and "url(" not in html and "SECRET" not in html


def test_names_and_notes_stay_text():
    game = Game.start(campaign(name="<b>*Tale*</b>", hero="<i>_Me_</i>"))
    game.add_note(NASTY)
    for html in (journal.html(game), MarkdownIt().render(journal.markdown(game))):
        page = Page(html)
        in_order(page.text, "<b>*Tale*</b>", "<i>_Me_</i>", NASTY)
        assert not page.tags & {"script", "b", "i", "a", "img", "code"}


@given(
    st.text("\\`*_[]()<>#|~&;!-+=.:1 a\n\t\xa0", min_size=1).filter(str.strip),
    st.sampled_from(["story", "picked", "outcome", "scene", "news"]),
)
def test_any_text_survives_markdown(text, style):
    [(_, written)] = pages._blocks([Line(style, text)])
    assert Page(MarkdownIt().render(written)).text.strip() == " ".join(text.split())


def test_a_summary_tells_who_stayed_down_and_who_ran():
    def blow(actor, target):
        return [
            {"kind": "attack", "actor": actor, "target": target, "what": "Fist"},
            {"kind": "down", "actor": target},
        ]

    events = [{"kind": "order", "what": "A, B"}, *blow("B", "A"), {"kind": "up", "actor": "A"}]
    events += [
        *blow("A", "B"),
        *blow("A", "C"),
        {"kind": "turn", "actor": "D"},
        {"kind": "down", "actor": "D"},
    ]
    events += [{"kind": "out", "actor": "E", "what": "fled"}]
    told = "A brought down B and C with Fist. D went down. E fled. The fight is not over."
    assert passages(events) == [Line("fight", told)]


def test_an_export_replaces_only_a_journal(game, tmp_path):
    for name, start in (("a.md", "# The"), ("deep/a.HTML", "<!DOCTYPE html>")):
        for _ in range(2):
            journal.export(game, tmp_path / name)
        assert (tmp_path / name).read_text(encoding="utf-8").startswith(start)
    (tmp_path / "mine.md").write_text("My own words.")
    for name, message in (
        ("mine.md", "not a journal"),
        ("a.solo", ".md or .html"),
        ("a.md/b.md", "cannot be written"),
    ):
        with pytest.raises(InputError, match=message):
            journal.export(game, tmp_path / name)
    assert (tmp_path / "mine.md").read_text() == "My own words."


def test_the_recap_tells_where_things_stand_and_no_secrets(game):
    text = "\n".join(line.text for line in recap(game))
    in_order(
        text,
        *["Adventure 2: Second, episode 1: Low Water", "Behind you: The Wreck of the Prudence (victory)."],
        *["The Quay: The tide is out, and something has been left behind. You chose:", "The Wreck"],
        *[
            "One boot, size twelve.",
            "The tide: 1 of 4",
            "Whose boot is it?",
            f"Hero has {game.story.stage.hero.seat.purse.points}.",
            "Mid-fight.",
        ],
    )
    assert "SECRET" not in text and "Dry socks" not in text and "Gulls" not in text


def test_a_finished_adventure_and_a_lone_fight_have_a_recap_and_a_journal():
    done = Game.start(campaign(), auto=True)
    in_order("\n".join(line.text for line in recap(done)), "After The Wreck", "The heroes win", "Dry socks.")
    fight = Game.start(Setup(seed=1, encounter=builds.mirror(sheet("Ash"))))
    assert "Round 1." in [line.text for line in recap(fight)]
    in_order(journal.markdown(fight), "Starring Ash", "The fight is not over.")
