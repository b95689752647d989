import json
from datetime import timedelta

from sqlalchemy import func, select

from bot.store import Base
from bot.store.learners import Learner
from bot.store.statistics import gather

WRONG = "def gini(y):\n    p = sum(y) / len(y)\n    return 2 * p * (1 - p)  # benim çözümüm"


async def study(learner):
    await learner.say("/exercise split-criterion")
    await learner.say(WRONG)
    await learner.tap("Report")
    await learner.say("/quiz")
    await learner.tap("0.625")
    await learner.tap("Report")


async def test_the_export_holds_ones_own_code_and_answers_and_nobody_elses(room, learner):
    await study(learner)
    await study(room.learner(200, name="Other"))
    exported = (await learner.say("/export")).reply.content.decode()
    held = json.loads(exported)
    assert [row["source"].strip() for row in held["submissions"]] == [WRONG]
    assert [row["right"] for row in held["answers"]] == [False]
    assert len(held["problem_reports"]) == 2
    assert "Other" not in exported


async def test_forgetting_asks_first_and_then_leaves_no_row(room, learner):
    await study(learner)
    asked = await learner.say("/forget")
    await learner.tap("No")
    await learner.tap("Yes", asked)
    assert len(await room.rows(Learner)) == 1
    await learner.say("/forget")
    await room.happen(learner.message("/run 1"), learner.touch("Yes"), learner.touch("Yes"))
    assert "deleted everything" in learner.last.text
    for table in Base.metadata.sorted_tables:
        for column in ("learner_id", "person_id"):
            if column in table.c:
                assert await room.value(select(func.count()).where(table.c[column] == 100)) == 0
    assert await room.rows(Learner) == []


async def test_statistics_show_reports_drop_outs_hard_questions_and_mistakes(room, lesson):
    for person_id in (1, 2, 3):
        await study(room.learner(person_id))
    await room.learner(4).say("/start split-criterion")
    later = room.now + timedelta(days=8)
    found = await room.school.database.run(lambda session: gather(session, later))
    question = lesson.questions[0].id
    assert {tuple(row[1:4]) for row in found.reports} == {("", "en", 3), (question, "en", 3)}
    assert found.drop_outs == [
        (lesson.id, "quiz", 3),
        (lesson.id, f"section {lesson.sections[0].id}", 1),
    ]
    assert found.hardest == [(lesson.id, question, 3, 0)]
    assert [(cause.split(":")[0], people) for _, cause, people in found.mistakes] == [
        ("mistake", 3)
    ]
