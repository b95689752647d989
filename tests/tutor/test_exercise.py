from bot.grading import Grader
from bot.sandbox import Limits, NoSandboxError
from bot.store.learners import Progress, Submission
from bot.text import Span, Text
from bot.tutor.replies import SendFile, ShowPicture

PRINTS = "\nprint(gini([0, 0, 1, 1]))\nprint(gini([0, 0, 0, 1]))\n"
RIGHT = "def gini(y):\n    return 1 - sum((y.count(c) / len(y)) ** 2 for c in set(y))" + PRINTS
TWO_CLASSES = "def gini(y):\n    p = sum(y) / len(y)\n    return 2 * p * (1 - p)" + PRINTS


async def test_a_wrong_answer_then_a_right_one_are_both_recorded(room, solver, lesson):
    assert (await solver.say(TWO_CLASSES)).text.startswith("❌")
    assert (await solver.say(RIGHT)).text.startswith("✅")
    assert [row.passed for row in await room.rows(Submission)] == [False, True]
    await solver.tap("Compare")
    assert lesson.exercise.solution.strip() in solver.last.text


async def test_powers_that_the_app_turned_into_bold_are_graded_as_typed(solver):
    plain = "def gini(y):\n    return 1 - sum(y.count(c)2 / len(y)2 for c in set(y))" + PRINTS
    damaged = Text(plain, (Span("bold", plain.index("2 /"), plain.index("2 for")),))
    assert (await solver.say(damaged)).text.startswith("✅")


async def test_a_file_saved_on_windows_passes_and_other_files_are_refused(room, solver):
    saved = RIGHT.replace("\n", "\r\n").encode("utf-8-sig")
    assert (await solver.send_file("GINI.PY", saved)).text.startswith("✅")
    assert "notes.pdf" in (await solver.send_file("notes.pdf", b"%PDF")).text
    assert "64 kB" in (await solver.send_file("big.py", b"#" * 70_000)).text
    assert "UTF-8" in (await solver.send_file("bad.py", b"\xff\xfe\x00")).text
    assert len(await room.rows(Submission)) == 1


async def test_an_edited_attempt_is_graded_again(solver):
    await solver.say(TWO_CLASSES, id=900)
    assert (await solver.say(RIGHT, id=900, edited=True)).text.startswith("✅")


async def test_an_edit_of_older_code_is_no_attempt_at_a_newer_exercise(room, learner):
    await learner.say("print(1)", id=900)
    await learner.say("/exercise split-criterion", id=901)
    assert "42" in (await learner.say("print(42)", id=900, edited=True)).text
    assert await room.rows(Submission) == []


async def test_a_program_split_in_two_is_one_attempt(room, solver):
    head, _, tail = ("# a long comment line\n" * 180 + RIGHT).partition("\n    return")
    await solver.say(head)
    assert (await solver.say("return" + tail)).text.startswith("✅")
    assert len(await room.rows(Submission)) == 1


async def test_a_long_program_with_no_second_part_is_graded_after_a_moment(room, solver):
    await solver.say("# a long comment line\n" * 178 + RIGHT)
    await room.wait(seconds=3)
    assert solver.last.text.startswith("✅")


async def test_chatter_and_screenshots_are_not_attempts(room, solver):
    for text in ("anlamadım", "thanks", "np.unique", "axis=0"):
        assert not (await solver.say(text)).text.startswith(("✅", "❌"))
    assert "as text" in (await solver.say(media="picture")).text
    assert await room.rows(Submission) == []


async def test_hints_climb_and_the_solution_asks_first(room, solver, lesson):
    for hint in lesson.exercise.hints:
        assert hint.plain in (await solver.say("/hint")).text
    await solver.say("/solution")
    assert lesson.exercise.solution.strip() not in solver.last.text
    assert not (await room.rows(Progress))[0].solution_seen_at
    await solver.tap("Yes")
    assert lesson.exercise.solution.strip() in solver.last.text
    await solver.say(RIGHT)
    assert (await room.rows(Submission))[0].solution_seen


async def test_the_program_can_be_built_by_tapping(room, solver, lesson):
    await solver.tap("Build")
    await solver.tap()
    await solver.tap("Check")
    assert solver.last.text.startswith("❌")
    await solver.tap("Back to the lines")
    await solver.tap("Undo")
    for line in filter(None, lesson.exercise.solution.splitlines()):
        pile = dict(row.split("│")[::-1] for row in solver.last.text.splitlines() if "│" in row)
        if line in pile:
            await solver.tap(pile[line])
    await solver.tap("Check")
    assert solver.last.text.startswith("✅")
    assert (await room.rows(Submission))[-1].tap_built


async def test_run_in_an_exercise_is_no_attempt(room, solver):
    assert "42" in (await solver.say("/run 6 * 7")).text
    await solver.say("/run")
    assert "56" in (await solver.say("print(7 * 8)")).text
    quoted = solver.message("print(8 * 9)").content
    assert "72" in (await solver.say("/run", quoted=quoted)).text
    assert await room.rows(Submission) == []


async def test_code_with_no_exercise_open_runs_and_brings_figures_and_long_output(learner):
    await learner.say("import matplotlib.pyplot as plt\nplt.plot([1, 2])\nprint('<&`' * 35_000)")
    replies = {type(bubble.reply): bubble.reply for bubble in learner.bubbles}
    assert replies[ShowPicture].png.startswith(b"\x89PNG")
    assert replies[SendFile].content.strip() == b"<&`" * 35_000


async def test_code_past_the_rate_is_refused_until_the_minute_is_over(room, learner):
    await room.restart(settings=room.school.settings.model_copy(update={"runs_per_minute": 2}))
    texts = [(await learner.say("print(40 + 2)")).text for _ in range(3)]
    assert ["42" in text for text in texts] == [True, True, False]
    await room.wait(minutes=1)
    assert "42" in (await learner.say("print(40 + 2)")).text


class NoSandbox:
    limits = Limits()

    async def run(self, job):
        raise NoSandboxError("this is not Linux")


async def test_without_a_sandbox_it_says_why_and_still_quizzes(room, solver):
    await room.restart(runner=NoSandbox(), grader=Grader(NoSandbox()))
    assert "this is not Linux" in (await solver.say(RIGHT)).text
    assert "Question 1/" in (await solver.say("/quiz")).text
    assert await room.rows(Submission) == []
