"""Taps and types anything in any state. Set MACHINE_EXAMPLES for a longer run."""

import asyncio
import logging
import os
from datetime import UTC, datetime, timedelta

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from bot.app.lifetime import alongside
from bot.app.school import School
from bot.settings import Settings
from bot.store.database import Database
from bot.telegram import TelegramChannel
from tests.system.playing import RIGHT, TWO_CLASSES

COMMANDS = ["start", "lessons", "exercise", "quiz", "hint", "solution", "run", "review", "progress"]
COMMANDS += ["settings", "help", "export", "forget", "nonsense"]
COMMANDS += ["study", "stop", "assign", "leaderboard", "report"]
ARGUMENTS = ["", "", "", "split-criterion", "13", "beginner", "<b>&`", "x" * 300, "0", "a_b", "²"]
PHRASES = [RIGHT, TWO_CLASSES, "0,375", "3/8", "1/0", "a", "gini nedir", "print(", "criterion"]

commands = st.builds("/{} {}".format, st.sampled_from(COMMANDS), st.sampled_from(ARGUMENTS))
texts = commands | st.sampled_from(PHRASES) | st.text(min_size=1, max_size=30).filter(str.strip)
choices = st.integers(0, 20)


class World:
    def __init__(self, api, caplog):
        self.api, self.caplog, self.loop = api, caplog, asyncio.get_running_loop()
        self.now = datetime(2027, 3, 1, tzinfo=UTC)
        self.acts = 0

    def do(self, act):
        """Act on the event loop, and wait until the bot has nothing left to do."""

        async def act_and_settle():
            result = act()
            await self.api.until(lambda: self.api.updates.drained)
            await self.engine.until_idle()
            return await result.toast() if hasattr(result, "toast") else result

        self.acts += 1
        return asyncio.run_coroutine_threadsafe(act_and_settle(), self.loop).result(60)


class Anyone(RuleBasedStateMachine):
    def __init__(self, world):
        super().__init__()
        self.world, api = world, world.api
        self.user, self.friend = api.user("<i>Ş</i> *_", "tr"), api.user("=1+1", "en")
        self.group = world.do(lambda: api.group("Group", self.user, self.friend))
        self.sent = world.do(lambda: self.user.send("/start split-criterion"))

    def answered(self, act):
        self.user.chat.read()
        result = self.world.do(act)
        assert self.user.chat.read() or (isinstance(result, str) and result), self.user.transcript()
        return result

    @rule(text=texts)
    def type_something(self, text):
        self.sent = self.answered(lambda: self.user.send(text))

    @rule(text=texts)
    def edit_a_message(self, text):
        self.world.do(lambda: self.user.edit(self.sent, text))

    @rule()
    def send_a_sticker(self):
        self.answered(self.user.send_sticker)

    @rule(picks=st.lists(choices, min_size=1, max_size=6))
    def tap_current_buttons(self, picks):
        for pick in picks:
            self.tap_an_old_button(0, pick)

    @rule(age=choices, pick=choices)
    def tap_an_old_button(self, age, pick):
        if tap := _tap(self.user, self.user.chat, age, pick):
            self.answered(tap)

    @rule(data=st.text("abc|0", min_size=1, max_size=20))
    def forge_a_tap(self, data):
        assert self.world.do(lambda: self.user.tap_data(data, self.user.chat.shown[-1]))
        assert self.user.chat.read() == []

    @rule(text=commands, as_friend=st.booleans())
    def speak_in_the_group(self, text, as_friend):
        self.world.do(lambda: (self.friend if as_friend else self.user).send(text, to=self.group))

    @rule()
    def study_in_the_group(self):
        self.speak_in_the_group("/study split-criterion", as_friend=False)

    @rule(
        taps=st.lists(
            st.tuples(st.booleans(), st.sampled_from([0, 0, 0, 1, 2]), choices), max_size=8
        )
    )
    def tap_in_the_group(self, taps):
        for as_friend, age, pick in taps:
            if tap := _tap(self.friend if as_friend else self.user, self.group, age, pick // 3):
                self.world.do(tap)

    @rule(minutes=st.sampled_from([1, 60, 3000]))
    def let_time_pass(self, minutes):
        self.world.now += timedelta(minutes=minutes)
        self.world.do(self.world.inbox.stirred.set)

    @invariant()
    def nothing_failed_or_was_refused(self):
        faults = [r.getMessage() for r in self.world.caplog.records if r.levelno >= logging.ERROR]
        assert faults == [], faults[0]
        assert self.world.api.refused == []
        self.user.chat.read()

    def teardown(self):
        """There is always a way on."""
        self.world.do(lambda: self.user.send("/start"))
        assert self.user.chat.read()[-1].buttons
        self.world.do(lambda: self.user.tap(0))
        assert self.user.chat.read(), self.user.transcript()


def _tap(user, chat, age, pick):
    offered = [message for message in chat.shown if message.buttons]
    if not offered:
        return None
    message = offered[-1 - age % len(offered)]
    index = pick % len(message.buttons)
    if "startgroup" in message.buttons[index].get("url", ""):
        return None
    return lambda: user.tap(index, message)


async def test_nothing_that_is_tapped_or_typed_breaks_the_chat(
    api, course, runner, grader, tmp_path, caplog
):
    world = World(api, caplog)
    limits = settings(
        max_examples=int(os.environ.get("MACHINE_EXAMPLES", 10)),
        stateful_step_count=30,
        phases=[Phase.generate],  # the world is shared, so an example cannot be played again
        suppress_health_check=list(HealthCheck),
    )
    async with Database(f"sqlite:///{tmp_path}/fidan.db") as database:
        school = School(
            Settings(_env_file=None), course, database, runner, grader, lambda: world.now
        )
        world.inbox = school.inbox("telegram")
        async with TelegramChannel(api.token, api.url, False, world.inbox) as channel:
            world.engine = school.engine(world.inbox, channel)
            play = asyncio.to_thread(
                run_state_machine_as_test, lambda: Anyone(world), settings=limits
            )
            await alongside(play, world.engine.run(), channel.poll())
    print(f"{world.acts} acts, {len(api.calls)} calls")
