"""Generated programs come back as typed, whichever app they went through."""

import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.recovery import Reading, file_readings, looks_like_code, readings
from bot.text import Text
from tests.recovery import apps

STRINGS = ("'svc__C'", '"__main__"', "'ığş 😀'", "'“a” — «b» 😏'", '"**x**"', "'a||b ~~ c'", "'#'")
ATOMS = ("p", "X", "2", "0.5", "ölçü", "__name__", "np.__version__", "X[i, :]", "self.__w")
FORMS = (
    "{}**{}",
    "{} ** {}",
    "({} + {})",
    "f({}, **{})",
    "{{**{}, **{}}}",
    "g(svc__C={}, svc__gamma={})",
    "[{} for p in {}]",
    "({}<3 or {} >> 1)",
    "layers[i](np.pi) * {} - {}",
    "h(\n    {},\n    {},\n)",
)
COMMENTS = ("", "", "  # ||w||", "  # it's `p` ~~q~~", "  # ne oldu?")
HEADERS = ("def __init__(self, **options):", "if __name__ == 'x':", "for i in r:", "class A:")


def programs(atoms):
    expressions = st.recursive(
        st.sampled_from(atoms),
        lambda inner: st.builds(str.format, st.sampled_from(FORMS), inner, inner),
        max_leaves=4,
    )
    starts = st.sampled_from(("y = {}{}", "print({}){}", "total += {}{}"))
    lines = st.builds(str.format, starts, expressions, st.sampled_from(COMMENTS))
    suites = st.lists(lines, min_size=1, max_size=2).map("\n".join)
    compounds = st.builds(
        lambda header, suite: f"{header}\n{textwrap.indent(suite, '    ')}",
        st.sampled_from(HEADERS),
        suites,
    )
    return st.lists(lines | compounds, min_size=1, max_size=3).map("\n".join)


ANY_PROGRAM = programs(ATOMS + STRINGS)
NO_ODD_STRINGS = programs((*ATOMS, "'a b'", '"c"'))
FEW = settings(max_examples=40)


@FEW
@given(ANY_PROGRAM)
def test_sound_code_is_the_first_reading_and_no_guess(program):
    assert readings([Text(program)])[0] == Reading(program)
    assert file_readings(program.encode())[0] == Reading(program)
    assert looks_like_code(Text(program))


@pytest.mark.parametrize("app", [apps.tdlib, apps.android, apps.desktop, apps.ios])
@settings(max_examples=60)
@given(program=ANY_PROGRAM)
def test_markers_are_put_back(app, program):
    assert apps.tree(apps.run_as(app(program))) == apps.tree(program)


@FEW
@given(ANY_PROGRAM)
def test_a_fence_keeps_the_program_apart_from_the_words(program):
    typed = f"Şöyle mi?\n```python\n{program}\n```\nthanks"
    assert apps.run_as(apps.tdlib(typed)) == apps.run_as(typed) == program


@FEW
@given(NO_ODD_STRINGS)
def test_every_kind_of_damage_at_once_is_undone(program):
    typed = f"bu da benimki\n{textwrap.indent(program, '  ')}\ndoğru mu?".replace("  ", "\xa0 ")
    received = apps.tdlib(apps.with_curly_quotes(apps.with_emoticons(typed)))
    assert apps.tree(apps.run_as(received)) == apps.tree(program)


@FEW
@given(st.text(" \n\t`'\"“#\\([:.>*_a=😏", max_size=30).map(apps.android))
def test_any_text_has_a_few_distinct_readings(text):
    for parts in ([text], [text, text]):
        sources = [reading.source for reading in readings(parts)]
        assert 1 <= len(sources) == len(set(sources)) <= 12
