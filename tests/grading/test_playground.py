import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.grading import Program, report_run
from bot.locales import LANGUAGES, Words
from bot.sandbox import Frame, Limits, Outcome, Raised, Stop
from bot.text import MESSAGE_LIMIT, SPAN_LIMIT, printable


async def test_output_is_followed_by_the_last_value(play):
    report = (await play("print('✅ **hi**')\n6 * 7"))["en"]
    assert report.message.plain == "Output\n✅ **hi**\n42"
    assert report.full_output is None


@pytest.mark.parametrize("source", ["x = 1", "print()", "import sys\nsys.exit()"])
async def test_silence_is_explained(play, source):
    assert "printed nothing" in (await play(source))["en"].message.plain


async def test_a_figure_comes_back(play):
    report = (await play("import matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.show()"))["en"]
    assert report.message.plain == "Your code ran and drew a figure."
    assert [figure[:4] for figure in report.figures] == [b"\x89PNG"]


async def test_long_output_keeps_its_start_and_end(play):
    report = (await play("for n in range(20000):\n    print(n)"))["en"]
    shown = report.message.plain.splitlines()
    assert (shown[1], shown[-1]) == ("0", "19999")
    assert len(shown) < 50
    assert report.full_output == "".join(f"{n}\n" for n in range(20000))


async def test_a_traceback_has_only_the_learners_lines(play):
    source = "import numpy as np\ndef f():\n    return np.stack([])\nprint('before')\nf()"
    message = (await play(source))["en"].message.plain
    assert "before\n\nLine 3\n5 | f()\n3 | return np.stack([])\nValueError: " in message
    assert ".py" not in message


async def test_a_refusal_points_at_its_line_and_keeps_the_output(play):
    message = (await play("print('before')\nx = input()"))["tr"].message.plain
    assert "before" in message
    assert Words("tr").plain("limit-input") in message
    assert "2 | x = input()" in message


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_stop_has_its_own_message(language):
    limits, words = Limits(cpu_seconds=7), Words(language)
    messages = {
        stop: report_run(Outcome(stop=stop), [Program("")], limits, words).message.plain
        for stop in Stop
    }
    assert len(set(messages.values())) == len(Stop)
    assert "7" in messages[Stop.CPU]


LONG_TEXT = st.builds(
    str.__mul__,
    st.text(st.characters() | st.sampled_from("\n\r\0😀✅\ue000`"), max_size=6),
    st.sampled_from([1, 300, 20_000]),
)


@given(LONG_TEXT, LONG_TEXT)
def test_any_output_makes_a_valid_message(output, noise):
    error = Raised("NameError", f"name '{noise}'", (Frame(1, noise, noise),))
    outcome = Outcome(0, output, error, last_value=noise)
    programs = [Program(f"{noise}the_end", guessed=True)]
    message = report_run(outcome, programs, Limits(), Words("tr")).message
    assert message.size <= MESSAGE_LIMIT
    assert len(message.spans) <= SPAN_LIMIT
    assert message.plain == printable(message.plain)
    assert not message.plain.startswith(("✅", "❌"))
    assert message.plain.endswith("the_end")
