import re
from pathlib import Path

from fluent.syntax import ast, parse, serialize
from hypothesis import given
from hypothesis import strategies as st

import bot.locales
from bot.locales import Words
from bot.text import Text, bold, printable


def entries(language):
    files = (Path(bot.locales.__file__).parent / language).glob("*.ftl")
    return [entry for path in files for entry in parse(path.read_text(encoding="utf-8")).body]


def variables(language):
    messages = [entry for entry in entries(language) if isinstance(entry, ast.Message)]
    found = {
        message.id.name: set(re.findall(r"\$([\w-]+)", serialize(ast.Resource([message]))))
        for message in messages
    }
    assert len(found) == len(messages), "two messages share a name"
    return found


def test_every_message_parses():
    assert [e.content for e in entries("en") + entries("tr") if isinstance(e, ast.Junk)] == []


def test_both_languages_have_the_same_messages_with_the_same_variables():
    assert variables("en") == variables("tr")


@given(st.text(st.sampled_from("*_`<&[]()#\\{}$ a\n\ue000\ue001😀"), min_size=1))
def test_what_is_put_into_a_message_stays_text(name):
    message = Words("en")("lesson-unknown", name=name)
    assert message == Text(f"I have no lesson called “{printable(name)}”.")


def test_styles_stretch_over_what_is_put_in():
    assert Words("tr")("summary-nearly", title="Ağaçlar") == "🌱 " + bold("Az kaldı: Ağaçlar")


@given(st.text(st.sampled_from("aş😀"), max_size=30), st.integers(2, 40))
def test_clipped_text_fits_and_keeps_whole_characters(plain, size):
    clipped = bold(plain).clipped(size)
    assert size - 1 <= clipped.size <= size or clipped.plain == plain
    assert clipped.size <= size
    assert plain.startswith(clipped.plain.removesuffix("…"))
