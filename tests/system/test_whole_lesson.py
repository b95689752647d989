"""Set UPDATE_TRANSCRIPTS=1 to write the transcripts anew, and read what changed."""

import os
from pathlib import Path

import pytest

from tests.answering import question_on_screen, right_picks
from tests.botapi import FidanProcess
from tests.system.playing import RIGHT, TWO_CLASSES, next_screen


async def answer_rightly(user, screen, question):
    picks = right_picks(question)
    if picks is None:
        user.send(question.answer.plain.split()[0].replace(".", ","))
        return await next_screen(user)
    for pick in picks:
        wanted = [b["callback_data"].endswith(f"|{pick}|0") for b in screen.buttons]
        user.tap(wanted.index(True), screen)
        screen = await next_screen(user)
    if question.needs_check:
        user.tap(-1, screen)
        screen = await next_screen(user)
    return screen


@pytest.mark.parametrize("language", ["en", "tr"])
async def test_a_learner_takes_the_whole_lesson_across_a_restart(
    api, tmp_path, course, runner_url, language
):
    lesson, user = course.lesson("split-criterion", language), api.user("Learner", language)

    async def tap(label=0):
        await user.tap(label).toast()
        return await next_screen(user)

    async with FidanProcess(api, tmp_path, runner_url=runner_url) as fidan:
        for command in ("/start", "/start split-criterion"):
            user.send(command)
            await next_screen(user)
        for _ in lesson.sections:
            await tap()
        user.type(TWO_CLASSES)
        assert (await next_screen(user)).text.startswith("❌")
        await tap("💡")

        assert await fidan.stop() == 0
        user.type(RIGHT)
        await fidan.start()
        assert (await next_screen(user)).text.startswith("✅")

        await tap()
        await tap("0.625")
        screen = await tap()
        for _ in lesson.questions:
            answered = await answer_rightly(user, screen, question_on_screen(lesson, screen.text))
            assert "✅" in answered.text
            screen = await tap()
        assert screen.text.startswith("🌳")
    assert api.token not in fidan.log

    # A toast and the edit that it goes with race each other.
    told = (
        "\n\n".join(str(line) for line in user.chat.log if "Learner sees" not in str(line)) + "\n"
    )
    transcript = Path(__file__).parent / "transcripts" / f"split-criterion.{language}.txt"
    if os.environ.get("UPDATE_TRANSCRIPTS"):
        transcript.write_text(told, encoding="utf-8")
    assert told == transcript.read_text(encoding="utf-8")
