"""The `fidan` command. Each command imports what it needs, so that all of them start quickly."""

import gc
import io
import sys

import typer
from pydantic import ValidationError

from bot.cli import authoring, operating, serving, stats
from bot.course import LessonError
from bot.errors import SetupError
from bot.sandbox import NoSandboxError, RunnerDownError

_COLLECT_AFTER_OBJECTS = 50_000  # the default is less than one import or one batch makes


def main() -> None:
    gc.set_threshold(_COLLECT_AFTER_OBJECTS)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    commands = typer.Typer(
        help="Fidan teaches machine learning in a chat.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    for serve in (serving.run, serving.chat, serving.grade):
        commands.command(rich_help_panel="Teaching")(serve)
    for command in (authoring.lessons, authoring.check, authoring.new, authoring.draw):
        commands.command(rich_help_panel="Lessons")(command)
    for operate in (
        operating.doctor,
        operating.runner,
        stats.stats,
        operating.backup,
        operating.restore,
        operating.move,
    ):
        commands.command(rich_help_panel="Operating")(operate)
    try:
        commands(prog_name="fidan")
    except (SetupError, LessonError, NoSandboxError, RunnerDownError) as error:
        sys.exit(f"fidan: {error}")
    except ValidationError as error:
        problem = error.errors()[0]
        cause = problem["msg"].removeprefix("Value error, ")
        sys.exit(f"fidan: FIDAN_{str(problem['loc'][0]).upper()}: {cause}")
