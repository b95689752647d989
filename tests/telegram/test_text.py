from hypothesis import given
from hypothesis import strategies as st

from bot.telegram.entities import read_text, write_text
from bot.text import Span, Text, block, bold, code, join, styled
from tests.botapi.checks import checked_text
from tests.botapi.tdlib import as_typed

STYLES = "bold", "italic", "underline", "strike", "spoiler", "code", "block", "quote", "link"
ADDRESS = "https://scikit-learn.org/"


@st.composite
def texts(draw, alphabet, repeats, details):
    plain = draw(st.text(st.sampled_from(alphabet), max_size=30)) * draw(st.sampled_from(repeats))
    places = st.integers(0, len(plain))
    spans = []
    for style, *ends in draw(st.lists(st.tuples(st.sampled_from(STYLES), places, places))):
        detail = draw(st.sampled_from(details)) if style == "link" else ""
        spans.append(Span(style, *sorted(ends), detail))
    return Text(plain, tuple(spans))


def shown(text):
    plain, entities = write_text(text, 4096)
    return [(s.style, plain[s.start : s.end]) for s in read_text(plain, entities).spans]


def coverage(text):
    return {(span.style, at) for span in text.spans for at in range(span.start, span.end)}


@given(texts("a🌱 \n<&`\x00\ud800\u200b", [1, 1, 300], [ADDRESS, "../en.md", "", "http://x"]))
def test_any_text_becomes_a_valid_message_or_caption(text):
    plain, entities = write_text(text, 4096)
    if plain:
        assert checked_text({"text": plain, "entities": entities}, "text")["text"] == plain
    plain, entities = write_text(text, 1024)
    accepted = checked_text({"caption": plain, "caption_entities": entities}, "caption")
    assert accepted.get("caption", "") == plain


@given(texts("a🌱ğ", [1], [ADDRESS]))
def test_telegram_s_own_parser_keeps_every_style_that_we_send(text):
    sent = write_text(text, 4096)
    assert coverage(read_text(*as_typed(*sent))) == coverage(read_text(*sent))


def test_offsets_count_utf16_units():
    assert write_text("🌱 " + bold("a🌱"), 4096)[1] == [{"type": "bold", "offset": 3, "length": 3}]


def test_emphasis_goes_round_code():
    assert shown(bold("a" + code("b") + "c")) == [("bold", "a"), ("code", "b"), ("bold", "c")]


def test_code_in_a_spoiler_stays_hidden_and_in_a_link_stays_a_link():
    assert shown(styled("spoiler", code("42"))) == [("spoiler", "42")]
    assert shown(styled("link", code("fit"), ADDRESS)) == [("link", "fit")]


def test_past_the_limit_emphasis_is_lost_before_code():
    spans = shown(join(" ", [*[bold("a")] * 150, block("x = 1")]))
    assert len(spans) == 100
    assert spans[-1] == ("block", "x = 1")
