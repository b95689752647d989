"""March and April 2027: clocks go forward in New York and Berlin, and back in Sydney."""

from datetime import date, datetime, time, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

from bot.store.learners import Answer
from tests.review.studying import (
    ON_SQLITE,
    ask_for_reminders,
    finish_round,
    meet,
    move_to,
    streak,
    watch_reminders,
)

DAYS = [date(2027, 3, 2) + timedelta(days=n) for n in range(60)]
FLIGHT, SKIPPED = DAYS[45], DAYS[49]


def at(day, zone, hour, minute=0):
    return datetime.combine(day, time(hour, minute), ZoneInfo(zone))


@ON_SQLITE
async def test_four_learners_over_sixty_days(room, lesson):
    sent = watch_reminders(room)
    # Berlin's 02:00 does not exist on 28 March, and Sydney's comes twice on 4 April.
    homes = {1: ("America/New_York", 20), 2: ("Europe/Berlin", 2), 3: ("Australia/Sydney", 2)}
    homes[4] = ("Europe/Istanbul", 19)
    people = {id_: room.learner(id_, "tr" if id_ == 4 else "en") for id_ in homes}
    for id_, (zone, hour) in homes.items():
        await people[id_].say("/start twin")
        await move_to(people[id_], zone)
        await ask_for_reminders(people[id_], hour)
    question = lesson.questions[0].id
    await meet(people[4], lesson.id, only=[question])

    async def study(learner):
        await meet(learner, lesson.id, only=[question])

    async def glance(learner):
        await learner.say("/help")

    async def review(learner):
        await learner.say("/review")
        await finish_round(learner)

    async def fly(learner):
        await move_to(learner, "Tokyo")

    plan = [(at(day, "America/New_York", 23, 30), study, 1) for day in DAYS if day != SKIPPED]
    plan += [(at(day, "Europe/Berlin", 12), glance, 2) for day in DAYS[::2]]
    plan += [(at(day, "Australia/Sydney", 12), glance, 3) for day in DAYS[:40:2]]
    plan += [(at(day, "Europe/Istanbul", 10), review, 4) for day in DAYS]
    plan += [(at(FLIGHT, "Europe/Istanbul", 20), fly, 4)]
    for number, (moment, act, id_) in enumerate(sorted(plan, key=lambda step: step[0])):
        await room.wait(seconds=(moment - room.now).total_seconds())
        await act(people[id_])
        if moment == at(DAYS[48], "America/New_York", 23, 30):
            assert await streak(people[1]) == 49
        if number % 50 == 0:
            await room.restart()

    def reminded(id_):
        clock = ZoneInfo(homes[id_][0])
        return [f"{when.astimezone(clock):%F %H}" for who, when, _ in sent if who == id_]

    assert await streak(people[1]) == 10
    assert reminded(1)[1:] == [f"{day} 20" for day in DAYS]
    summer = date(2027, 3, 28)
    assert reminded(2)[:60] == [f"{day} {'03' if day == summer else '02'}" for day in DAYS]
    assert reminded(3) == [f"{day} 02" for day in DAYS[:42]]  # three after the last glance

    answers = sorted(await room.rows(Answer), key=lambda answer: answer.number)
    studied = [answer.at.date() for answer in answers if answer.learner_id == 4]
    gaps = [(later - earlier).days for earlier, later in pairwise(studied)]
    assert gaps == sorted(set(gaps))
    assert 3 <= len(gaps) <= 4
    # 19:00 in Tokyo is 13:00 in Istanbul, and Istanbul's last reminder fell on Tokyo's next date.
    idle = [day for day in DAYS if day not in (*studied, FLIGHT + timedelta(days=1))]
    assert reminded(4) == [f"{day} {13 if day > FLIGHT else 19}" for day in idle]
