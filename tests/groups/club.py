"""A group of four in the classroom. Ada is its admin."""

from dataclasses import replace

import pytest

from bot.store.groups import Seat
from bot.tutor.events import Chat, Person
from bot.tutor.options import button_labels
from tests.classroom import Speaker

LESSON = "split-criterion"
WRONG = "def gini(y):\n    p = sum(y) / len(y)\n    return 2 * p * (1 - p)"
# For tests whose queries others already make on both databases.
ON_SQLITE = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


class Club:
    def __init__(self, room, language="en", chat_id=-500):
        self.room, self.chat = room, Chat(chat_id, is_group=True, title="ML <b>club</b>")
        self.lesson = room.school.course.lesson(LESSON, language)
        self.members = [
            room.learner(number, language, name).inside(self.chat)
            for number, name in enumerate(("Ada", "Bora", "Ceren", "*Deniz* <i>"), 1)
        ]
        self.ada, self.bora, self.ceren, self.deniz = self.members
        self.anonymous = Speaker(room, Person(1087968824, "ML club", mask="admin"), self.chat)
        room.channel.admins.add((chat_id, self.ada.person.id))

    @property
    def bubbles(self):
        return self.ada.bubbles

    @property
    def last(self):
        return self.ada.last

    def showing(self, words):
        found = [bubble for bubble in self.bubbles if words in bubble.text]
        assert found, f"no {words!r} in:\n" + "\n---\n".join(b.text for b in self.bubbles[-4:])
        return found[-1]

    async def points(self):
        seats = sorted(await self.room.rows(Seat), key=lambda seat: seat.learner_id)
        return [seat.points for seat in seats]

    async def open(self, host=None):
        host = host or self.bora
        lobby = await host.say(f"/study {LESSON}")
        await self.room.happen(*(m.touch("✋", lobby) for m in self.members if m is not host))

    async def reach_code_round(self):
        await self.open()
        for _ in range(len(self.lesson.sections) + 1):
            await self.bora.tap()

    async def reach_questions(self):
        await self.reach_code_round()
        await self.bora.tap("⏭")

    def ballots(self, marks):
        """A tap for each member in turn: `+` is right, `-` is wrong and `.` none."""
        asked, study_id = self.last, int(self.last.buttons[0].target.args[0])
        polls = (question.poll(study_id) for question in self.lesson.questions)
        poll = next(poll for poll in polls if poll.prompt.plain in asked.text)
        labels = button_labels(poll.answers)
        chosen = {"+": labels[poll.right_index], "-": labels[poll.right_index - 1]}
        pairs = zip(self.members, marks, strict=False)
        return [member.touch(chosen[mark], asked) for member, mark in pairs if mark != "."]

    async def vote(self, marks, seconds=2):
        await self.room.happen(*self.ballots(marks))
        await self.room.wait(seconds=seconds)


def privately(member):
    return member.inside(Chat(member.person.id))


def in_topic(member, topic):
    return member.inside(replace(member.chat, topic=topic))


async def follow(member, bubble, label=None):
    """Open a deep link, and return the member in their private chat."""
    button = bubble.button(label) if label else bubble.buttons[0]
    await privately(member).say(f"/start {button.target.payload}")
    return privately(member)


async def build_by_tapping(learner, lesson):
    await learner.tap("🧩")
    for line in filter(None, lesson.exercise.solution.splitlines()):
        pile = dict(row.split("│")[::-1] for row in learner.last.text.splitlines() if "│" in row)
        if line in pile:
            await learner.tap(pile[line])
    await learner.tap("Check")
