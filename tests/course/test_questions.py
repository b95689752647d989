import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.course import LessonError
from bot.course.questions import fill, kinds
from tests.course.sample import python, question, task_list

WRITTEN = {
    "choice": (task_list("a", "b", "c", "d", "e", "f", "g"),),
    "output": (task_list("`1`", "`2`"), python("print(1)")),
    "number": (task_list("0.81 ± 0.01", "0.5", "1"),),
    "multiple": ("- [x] a\n- [x] b\n- [ ] c\n  - Not c.",),
    "blanks": (
        "- [x] `f`\n- [x] `x`\n- [x] `f`\n- [ ] `g`\n  - Not g.",
        python("____(____) + ____(1)"),
    ),
    "ordering": ("1. load all of the data\n2. split it in two\n3. fit a model",),
    "matching": ("| l | r |\n|-|-|\n| cat | meow |\n| dog | woof |",),
}
TEMPLATE = (
    "### T <!-- template -->\n{{a}} twice?\n\n- [x] {{ b }}\n- [ ] {{a}}\n- [ ] 0\n\n> So {{b}}."
)


def sample(kind):
    return question(kind, *WRITTEN[kind])


def tapped(asked, *indices):
    picks = ()
    for index in indices:
        picks = asked.pick(picks, index)
    return picks


def test_every_kind_is_found():
    assert set(kinds()) == set(WRITTEN)


@pytest.mark.parametrize("kind", WRITTEN)
@settings(max_examples=20)
@given(seed=st.integers())
def test_a_poll_has_a_few_distinct_answers(kind, seed):
    poll = sample(kind).poll(seed)
    assert 2 <= len({answer.plain for answer in poll.answers}) == len(poll.answers) <= 5
    assert poll == sample(kind).poll(seed)


@pytest.mark.parametrize(
    ("kind", "right"),
    [("choice", "a"), ("output", "1"), ("number", "0.81"), ("blanks", "f · x · f")],
)
def test_a_poll_keys_the_right_answer_in_changing_places(kind, right):
    polls = [sample(kind).poll(seed) for seed in range(20)]
    assert {poll.answers[poll.right_index].plain for poll in polls} == {right}
    assert len({poll.right_index for poll in polls}) > 1


@pytest.mark.parametrize("seed", range(5))
def test_a_poll_s_short_names_stand_for_the_right_items(seed):
    def right_answer(kind):
        poll = sample(kind).poll(seed)
        return poll.prompt.plain, poll.answers[poll.right_index].plain

    prompt, answer = right_answer("ordering")
    for number, step in zip(answer.split(" → "), ["load", "split", "fit"], strict=True):
        assert f"{number}. {step}" in prompt
    prompt, answer = right_answer("matching")
    for pair, (left, right) in zip(answer.split(), [("cat", "meow"), ("dog", "woof")], strict=True):
        assert f"{pair[0]}. {left}" in prompt
        assert f"{pair[1]}) {right}" in prompt
    assert set(right_answer("multiple")[1].split(" · ")) == {"a", "b"}


def test_options_are_shuffled_by_the_seed_alone():
    boards = [sample("choice").board((), seed) for seed in (1, 1, 2)]
    assert boards[0] == boards[1] != boards[2]


@pytest.mark.parametrize("kind", ["ordering", "matching"])
def test_items_never_start_in_the_right_order(kind):
    asked = sample(kind)
    orders = {tuple(option.index for option in asked.board((), n).options) for n in range(50)}
    assert not any(asked.judge(order).right for order in orders)


@pytest.mark.parametrize("kind", WRITTEN)
def test_a_tap_on_nothing_changes_nothing(kind):
    assert tapped(sample(kind), -1, 99) == ()


def test_a_wrong_choice_carries_its_reason():
    judgement = sample("choice").judge((1,))
    assert (judgement.right, judgement.given.plain, judgement.why_not.plain) == (
        False,
        "b",
        "Not b.",
    )


def test_multiple_toggles_and_needs_exactly_the_right_set():
    asked = sample("multiple")
    picks = tapped(asked, 1, 2, 0, 2)
    assert {option.index for option in asked.board(picks, 0).options if option.ticked} == {0, 1}
    assert asked.needs_check
    assert not asked.is_complete(picks)
    assert asked.judge(picks).right
    assert not asked.judge((0,)).right
    assert asked.judge((0, 1, 2)).why_not.plain == "Not c."


def test_blanks_fill_as_tokens_are_tapped():
    asked = sample("blanks")
    board = asked.board(tapped(asked, 3, 3), 0)
    assert board.body.plain == "Look:\n\ng(____) + ____(1)\n\nWell?"
    assert [span.style for span in board.body.spans] == ["block"]
    assert {option.index for option in board.options} == {0, 1, 2}
    assert asked.judge((3, 1, 0)).why_not.plain == "Not g."


def test_equal_tokens_are_interchangeable():
    asked = sample("blanks")
    assert asked.is_complete((2, 1, 0))
    assert asked.judge((2, 1, 0)).right
    assert asked.answer.plain == "f(x) + f(1)"


def test_matching_asks_for_one_partner_at_a_time():
    asked = sample("matching")
    assert asked.board((), 0).body.plain == "Which?\n\ncat → ?"
    assert asked.board((1,), 0).body.plain == "Which?\n\ncat → woof\ndog → ?"
    assert asked.judge((0, 1)).right


def test_ordering_shows_the_order_so_far():
    asked = sample("ordering")
    assert asked.board((2,), 0).body.plain == "Which?\n\n1. fit a model"
    assert not asked.is_complete((0, 1))
    assert asked.judge((0, 1, 2)).right


@pytest.mark.parametrize(
    ("kind", "answers", "cause"),
    [
        ("choice", "- [x] a\n- [x] b", "mark one answer"),
        ("choice", "- [x] a\n- [ ] a", "'a' stands twice"),
        ("matching", "| l | r |\n|-|-|\n| a | 1 |\n| b | 1 |", "'1' stands twice"),
        ("ordering", "1. alone", "at least two"),
        ("ordering", "- a\n- b", "a numbered list"),
        ("number", task_list("0.5", "1/2", "3"), "1/2 counts as the same"),
        ("output", task_list("`1`", "`2`"), "needs one python block"),
    ],
)
def test_an_unsound_question_is_refused(kind, answers, cause):
    with pytest.raises(LessonError, match=cause):
        question(kind, answers)


def test_a_template_gives_a_fresh_question():
    fresh = fill(question("number", task_list("2", "1", "0"), template=TEMPLATE), {"a": 4, "b": 8})
    assert (fresh.id, fresh.prompt.plain, fresh.explanation.plain) == ("q", "4 twice?", "So 8.")
    assert fresh.judge_typed("8").right


@pytest.mark.parametrize(
    ("values", "cause"), [({"a": 4}, "en.md:12: .* hole 'b'"), ({"a": 0, "b": 1}, "en.md:15: '0'")]
)
def test_a_bad_draw_is_traced_to_the_template(values, cause):
    with pytest.raises(LessonError, match=cause):
        fill(question("number", task_list("2", "1", "0"), template=TEMPLATE), values)
