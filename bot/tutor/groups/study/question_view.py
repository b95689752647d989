"""How a question looks while the group votes, and at the reveal."""

from collections import Counter
from math import ceil

from bot.store.groups import Phase
from bot.text import Text, bold, italic, lines, paragraphs
from bot.tutor.buttons import View, keyboard
from bot.tutor.groups.study import footer
from bot.tutor.groups.study.sitting import Sitting
from bot.tutor.lesson_text import answer_text
from bot.tutor.options import button_labels, lettered, letters, listing, option_rows

_BAR_LENGTH = 8


def _title(sitting: Sitting) -> Text:
    asked = [stop.phase == Phase.VOTE for stop in sitting.stops]
    number = sum(asked[: sitting.study.position + 1])
    return bold(sitting.turn.words("quiz-number", number=number, count=sum(asked)))


def asking(sitting: Sitting) -> View:
    words, poll, voters = sitting.turn.words, sitting.poll, sitting.voters
    expected = len(voters | {seat.learner_id for seat in sitting.active})
    count = words("study-answered", answered=len(voters), count=expected) if voters else None
    text = paragraphs(
        words("study-discuss") if sitting.study.phase == Phase.REVOTE else None,
        lines(None if sitting.study.lesson_id else italic(sitting.lesson.title), _title(sitting)),
        poll.prompt,
        listing(poll.answers),
        footer.status(sitting, count or words("study-tap-one")),
    )
    labels = enumerate(button_labels(poll.answers))
    buttons = [sitting.button(label, "vote", index) for index, label in labels]
    return text, *keyboard(*option_rows(poll.answers, buttons), footer.controls(sitting))


def closed(sitting: Sitting) -> View:
    """The question shrinks to a line, since the next message repeats it."""
    key = "study-revote-closed" if sitting.study.phase == Phase.REVOTE else "study-vote-closed"
    return (_title(sitting) + " · " + sitting.turn.words(key, count=len(sitting.voters)),)


def reveal(sitting: Sitting) -> View:
    words, question, poll = sitting.turn.words, sitting.question, sitting.poll
    spelled_out = poll.answers[poll.right_index].plain == question.answer.plain
    explanation = "💡 " + question.explanation if spelled_out else answer_text(question, words)
    text = paragraphs(_title(sitting), poll.prompt, _spread(sitting), explanation)
    return footer.to_be_read(sitting, text)


def _spread(sitting: Sitting) -> Text:
    words, poll, votes = sitting.turn.words, sitting.poll, sitting.votes.values()
    before = Counter(vote.first for vote in votes)
    after = Counter(vote.first if vote.second is None else vote.second for vote in votes)
    revoted = any(vote.second is not None for vote in votes)
    rows = []
    for index, answer in enumerate(lettered(poll.answers) or poll.answers):
        row = ("✅ " if index == poll.right_index else "▫️ ") + answer
        if before[index] or after[index]:
            filled = ceil(_BAR_LENGTH * after[index] / len(votes))
            count = f"{before[index]} → {after[index]}" if revoted else after[index]
            row += ("\n" if letters(poll.answers) else "  ") + f"{'▰' * filled or '▱'} {count}"
        rows.append(row)
    first, right = before[poll.right_index], after[poll.right_index]
    if revoted:
        outcome = words("study-moved", before=first, after=right, count=len(votes))
    elif not votes:
        outcome = words("study-nobody-answered")
    elif right == len(votes) > 1:
        outcome = words("study-all-right")
    else:
        outcome = words("study-some-right", right=right, count=len(votes))
    return paragraphs(lines(*rows), outcome)
