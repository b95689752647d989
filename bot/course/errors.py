from pathlib import Path


class LessonError(Exception):
    """A fault in a course's files. It reads as one line: `file:line: cause`."""

    def __init__(self, path: Path, line: int, cause: str) -> None:
        super().__init__(path, line, cause)
        self.path = path
        self.line = line
        self.cause = " ".join(cause.splitlines())

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.cause}"
