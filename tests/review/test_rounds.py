import asyncio
import re
import shutil

import pytest

from bot.course import Course
from bot.sandbox import NoSandboxError, RunnerDownError
from bot.store.review import Card
from tests.review.studying import LESSONS, activity, answer_on_screen, finish_round, meet


class BrokenRunner:
    def __init__(self, error):
        self._error = error

    async def run(self, job):
        raise self._error("gone")


class HeldRunner:
    def __init__(self, runner):
        self._runner = runner
        self.asked, self.released = asyncio.Event(), asyncio.Event()

    async def run(self, job):
        self.asked.set()
        await self.released.wait()
        return await self._runner.run(job)


@pytest.fixture
def template(lesson):
    return next(q for q in lesson.questions if q.template and q.kind == "number")


async def test_a_miss_is_due_at_once_whatever_its_retry_and_the_rest_later(room, learner, lesson):
    assert "nothing to review yet" in (await learner.say("/review")).text
    missed = lesson.questions[0].id
    await meet(learner, lesson.id, missing=[missed])
    await meet(learner, lesson.id, only=[missed], retry=True)
    await learner.say("/review")
    assert [item.question_id for item in await finish_round(learner)] == [missed]
    assert "1/1 at the first try" in learner.last.text
    assert "next review is tomorrow" in learner.last.text


async def test_misses_come_before_older_questions(room, learner, lesson):
    await meet(learner, "twin")
    await room.wait(days=3)
    missed = lesson.questions[-1].id
    await meet(learner, lesson.id, missing=[missed], setting="group")
    await learner.say("/review")
    first = (await activity(learner)).items[0]
    assert (first.lesson_id, first.question_id) == (lesson.id, missed)


async def test_a_right_answer_links_to_its_section_and_the_lesson_is_kept(learner, lesson):
    question = lesson.questions[0]
    await meet(learner, lesson.id, missing=[question.id])
    reading = await learner.say("/start twin")
    await learner.say("/review")
    await answer_on_screen(learner)
    await learner.tap("Reread")
    assert (
        next(s.title for s in lesson.sections if s.id == question.section_id) in learner.last.text
    )
    await learner.tap("Go on")
    assert "Round done" in learner.last.text
    await learner.tap("Go on")
    assert learner.last.text == reading.text


async def test_after_a_long_gap_ten_are_offered_on_each_calendar_day(room, learner, course):
    await meet(learner, *LESSONS)
    assert sum(len(course.lesson(id_, "en").questions) for id_ in LESSONS) > 20
    await room.wait(days=40, hours=14)  # 23:00
    await learner.say("/review")
    first = await finish_round(learner)
    await learner.tap("Another round")
    second = await finish_round(learner)
    assert (len(first), len(second)) == (5, 5)
    assert "enough review for today" in (await learner.say("/review")).text
    await room.wait(hours=2)
    assert "today: 10 questions" in (await learner.say("/progress")).text


async def test_a_round_left_on_its_last_answer_gives_way_to_the_next(room, learner, lesson):
    reading = await learner.say("/start twin")
    await meet(learner, lesson.id, missing=[lesson.questions[0].id])
    await learner.say("/review")
    await answer_on_screen(learner)
    await room.wait(days=3)
    await learner.say("/review")
    assert len(await finish_round(learner)) == len(lesson.questions)
    await learner.tap("Go on")
    assert learner.last.text == reading.text


async def test_a_regular_learner_is_offered_all_that_is_due(room, learner, course):
    await meet(learner, *LESSONS)
    await room.wait(days=3)
    count = sum(len(course.lesson(id_, "en").questions) for id_ in LESSONS)
    assert f"today: {count} questions" in (await learner.say("/progress")).text


async def test_a_template_gets_fresh_values_with_their_own_key(learner, lesson, template):
    drawn = []
    for _ in range(3):
        await meet(learner, lesson.id, only=[template.id], missing=[template.id])
        await learner.say("/review")
        drawn += [str(item.values) for item in await finish_round(learner)]
    assert len(set(drawn)) > 1


@pytest.mark.parametrize("error", [NoSandboxError, RunnerDownError])
async def test_with_no_runner_the_plain_question_is_asked(room, learner, lesson, template, error):
    await room.restart(runner=BrokenRunner(error))
    await meet(learner, lesson.id, missing=[template.id])
    assert template.prompt.plain in (await learner.say("/review")).text


async def test_late_values_do_not_interrupt_what_came_next(room, runner, learner, lesson, template):
    held = HeldRunner(runner)
    await room.restart(runner=held)
    await meet(learner, lesson.id, missing=[template.id])
    messages = [learner.message(text) for text in ("/review", "/progress", "/start twin")]
    happening = asyncio.create_task(room.happen(*messages))
    await held.asked.wait()
    held.released.set()
    await happening
    assert (await activity(learner)).kind == "reading"
    assert "To review today" in learner.bubbles[1].text  # it did not queue behind the runner


async def test_removed_lessons_and_questions_are_passed_over(room, learner, lesson, tmp_path):
    await meet(learner, *LESSONS, missing=[lesson.questions[0].id])
    page = shutil.copytree(lesson.path.parent, tmp_path / "own" / lesson.id) / "en.md"
    page.write_text(re.sub(r"(?s)## [^\n]*<!-- choice .*?(?=\n## )", "", page.read_text(), count=1))
    await room.restart(course=Course.open(tmp_path / "own"))
    assert "all caught up" in (await learner.say("/review")).text
    await room.wait(days=3)
    count = len(lesson.questions) - 1
    assert f"today: {count} questions" in (await learner.say("/progress")).text


async def test_cards_are_the_same_whenever_they_catch_up(room, learner, lesson):
    eager = room.learner(200)
    await eager.say("/start")
    for missing in ([], [lesson.questions[0].id], [], []):
        for each in (learner, eager):
            await meet(each, lesson.id, missing=missing)
        await eager.say("/settings")
        await room.wait(days=3)
    await learner.say("/settings")
    held = {100: set(), 200: set()}
    for card in await room.rows(Card):
        held[card.learner_id].add((card.question_id, card.stability, card.due_on))
    assert held[100] == held[200]
    assert min(held[100], key=lambda card: card[2])[0] == lesson.questions[0].id
