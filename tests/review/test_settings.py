from tests.review.studying import ON_SQLITE, ask_for_reminders, move_to

pytestmark = ON_SQLITE


async def test_the_zone_follows_the_language_until_reminders_depend_on_it(learner):
    assert "UTC, where it is now 09:00" in (await learner.say("/settings")).text
    await learner.tap("Türkçe")
    assert "Europe/Istanbul (şu an 12:00)" in (await learner.say("/settings")).text
    await ask_for_reminders(learner, hour=8)
    await learner.tap("English")
    shown = await learner.say("/settings")
    assert "Europe/Istanbul" in shown.text
    assert "at 08:00" in shown.text


async def test_a_zone_is_tapped_or_typed_and_a_wrong_one_is_asked_for_again(learner):
    await move_to(learner, "Atlantis")
    assert "don't know that time zone" in learner.last.text
    assert "UTC+05:30, where it is now 14:30" in (await learner.say(" utc+5:30 ")).text
    await learner.tap("Time zone")
    await learner.tap("Los Angeles")
    assert "America/Los_Angeles, where it is now 01:00" in learner.last.text


async def test_code_sent_instead_of_a_zone_is_run(learner):
    await move_to(learner, "x = 6\nprint(x * 7)")
    assert "42" in learner.last.text
