"""Set UPDATE_TRANSCRIPTS=1 to write the transcripts anew, and read what changed."""

import os
from pathlib import Path
from textwrap import indent

import pytest

from bot.store.learners import Answer, Progress
from bot.tutor.replies import Edit, ShowPicture
from tests.groups.club import LESSON, WRONG, Club, follow


class Diary:
    """What a member sees in the group. Of an edit, only the new lines are kept."""

    def __init__(self, club):
        self._club, self._seen, self.entries = club, {}, []

    def note(self, deed):
        self.entries.append(f"({deed})")
        for bubble in self._club.bubbles:
            before = self._seen.get(bubble.id)
            if before is not bubble:
                self._seen[bubble.id] = bubble
                self.entries.append(_told(bubble, before))


def _told(bubble, before):
    if isinstance(bubble.reply, Edit):
        new = [line for line in bubble.text.splitlines() if line not in before.text.splitlines()]
        return "Fidan edits: " + (" / ".join(new) or "the buttons go")
    rows = (" ".join(f"[{button.label}]" for button in row) for row in bubble.reply.keyboard)
    picture = ["<picture>"] * isinstance(bubble.reply, ShowPicture)
    return "Fidan:\n" + indent("\n".join([*picture, bubble.text, *rows]), "  ")


@pytest.mark.parametrize(
    ("language", "database_url"),
    [("en", "sqlite"), ("tr", "postgresql")],
    indirect=["database_url"],
)
async def test_four_members_work_through_a_lesson(room, language):
    club = Club(room, language)
    diary, host = Diary(club), club.bora
    await host.say(f"/study {LESSON}")
    diary.note("Bora sends /study")
    await room.happen(club.ada.touch("✋"), club.ceren.touch("✋"))
    diary.note("Ada and Ceren join")
    await host.tap()
    diary.note("Bora starts")
    for member in (club.ada, club.ceren):
        await member.tap()
        diary.note(f"{member.person.name} is ready")
    for _ in club.lesson.sections[1:]:
        await host.tap()
        diary.note("Bora goes on")

    board = club.last
    await club.deniz.say(WRONG, quotes_tutor=True)
    diary.note("Deniz, who came late, replies with code")
    solution = club.lesson.exercise.solution
    for member, attempts in (
        (club.deniz, [WRONG]),
        (club.ceren, [WRONG, solution]),
        (host, [solution]),
    ):
        alone = await follow(member, board)
        for code in attempts:
            await alone.say(code)
    diary.note("in private, Ceren and Bora pass")
    await host.tap("🏁", board)
    diary.note("Bora closes the round")

    for first, second in (("+++-", ""), ("++--", "+++."), ("---+", ""), *[("++++", "")] * 4):
        await host.tap()
        diary.note("Bora goes on")
        for marks in filter(None, (first, second)):
            await club.vote(marks, seconds=0)
            diary.note(f"{4 - marks.count('.')} vote")
            await room.wait(seconds=90 if "." in marks else 2)
            diary.note("time is up" if "." in marks else "two seconds pass")
    await room.wait(seconds=45)
    diary.note("nobody taps")
    await club.ada.say("/leaderboard")
    diary.note("Ada sends /leaderboard")

    assert await club.points() == [600, 800, 750, 500]
    assert len(await room.rows(Answer)) == 4 * len(club.lesson.questions)
    assert {row.learner_id for row in await room.rows(Progress) if row.finished} == {2, 3}
    told = "\n\n".join(diary.entries) + "\n"
    transcript = Path(__file__).parent / "transcripts" / f"{LESSON}.{language}.txt"
    if os.environ.get("UPDATE_TRANSCRIPTS"):
        transcript.write_text(told, encoding="utf-8")
    assert told == transcript.read_text(encoding="utf-8")
