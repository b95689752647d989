from bot.store.groups import GroupRecords, Study
from tests.groups.club import Club


async def test_seats_loaded_together_follow_changes_in_the_same_transaction(room):
    club = Club(room)
    await club.bora.say("/study split-criterion")
    await room.learner(3).say("/start")

    def count_seats(session):
        groups, study = GroupRecords.of(session), session.get(Study, 1)

        def counts():
            return [len(groups.live_seats(learner, along_with=[2, 3])) for learner in (2, 3)]

        assert counts() == [1, 0]
        groups.member(study.group_id, 3)
        groups.seat(study, 3)
        assert counts() == [1, 1]
        study.ended_at = room.now
        assert counts() == [0, 0]

    await room.school.database.run(count_seats)
