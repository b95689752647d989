from tests.botapi import BotApi, FidanProcess
from tests.groups.club import LESSON


async def test_a_session_runs_in_a_topic_and_another_outlives_an_upgrade(tmp_path, runner_url):
    async with BotApi() as api, FidanProcess(api, tmp_path, runner_url=runner_url):
        ada, bora = api.user("Ada"), api.user("<b>Bora</b> `x` **y**")
        forum = api.group("Forum", ada, bora, forum=True)
        topic = forum.open_topic("Trees")
        ada.send(f"/study {LESSON}", to=forum, topic=topic, anonymous=True)
        lobby = await forum.expect("Let's study")
        await bora.tap("✋", lobby).toast()
        await forum.expect(bora.name)
        ada.tap(0, lobby)
        assert (await forum.expect("1/5")).topic == topic

        group = api.group("Club", ada, bora)
        bora.send(f"/study {LESSON}", to=group)
        bora.tap(0, await group.expect("Let's study"))
        await group.expect("1/5")
        await api.quiet()
        group = group.upgrade()
        bora.tap(0, await group.expect("1/5"))
        await group.expect("2/5")
        ada.send("/report", to=group)
        ada.tap(0, await group.expect("report"))
        assert bora.name.encode() in (await ada.reply()).file.content
        await ada.expect("Members: 1")
        assert api.refused == []
