"""What stands under every step: its state, and the host's buttons."""

from bot.store.groups import Phase
from bot.text import Text, italic, join, paragraphs
from bot.tutor.buttons import View, keyboard
from bot.tutor.groups.study import timing
from bot.tutor.groups.study.sitting import VOTING, Sitting
from bot.tutor.replies import Button

_IN_SECONDS_UP_TO = 180


def status(sitting: Sitting, count: Text | None) -> Text:
    study, words = sitting.study, sitting.turn.words
    clock = None
    if study.paused_at:
        clock = words("study-paused")
    elif study.seconds and study.seconds <= _IN_SECONDS_UP_TO:
        clock = words("study-seconds", seconds=study.seconds)
    elif study.seconds:
        clock = words("study-minutes", minutes=study.seconds / 60)
    return italic(join(" · ", (count, clock)))


def controls(sitting: Sitting) -> list[Button | None]:
    study, label, button = sitting.study, sitting.turn.label, sitting.button
    pause = "play" if study.paused_at else "pause"
    more = None
    if study.phase in VOTING:
        more = button(label("study-more-seconds", seconds=timing.extra_seconds(study)), "more")
    elif study.phase in (Phase.LOBBY, Phase.CODING):
        more = button(
            label("study-more-minutes", minutes=timing.extra_seconds(study) // 60), "more"
        )
    return [
        button(label(f"study-{pause}"), pause),
        more,
        button(label("study-reveal"), "close") if study.phase in VOTING else None,
        button(label("study-admin-start" if study.phase == Phase.LOBBY else "study-skip"), "skip"),
    ]


def to_be_read(sitting: Sitting, text: Text) -> View:
    """A step that ends when the host says so or most are ready."""
    turn, ready = sitting.turn, len(sitting.ready)
    count = turn.words("study-ready", ready=ready, count=len(sitting.active)) if ready else None
    count = count or turn.words("study-tap-when-ready")
    onward = sitting.button(turn.label("next"), "next", primary=True)
    return paragraphs(text, status(sitting, count)), *keyboard(onward, controls(sitting))
