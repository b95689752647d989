from bot.sandbox.job import Job, Limits, Outcome, Runner


class OnceRunner:
    """Runs each distinct job once, since a lesson's languages often share their code."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._done: list[tuple[Job, Outcome]] = []

    @property
    def limits(self) -> Limits:
        return self._runner.limits

    async def ready(self) -> None:
        await self._runner.ready()

    async def run(self, job: Job) -> Outcome:
        for earlier, outcome in self._done:
            if earlier == job:
                return outcome
        outcome = await self._runner.run(job)
        self._done.append((job, outcome))
        return outcome
