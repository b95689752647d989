## Review

review-result =
    🔁 **Round done**
    { $right }/{ $count } at the first try.
review-left =
    { $count ->
        [one] One more question is ready today.
       *[other] { $count } more questions are ready today.
    }
review-enough = That's enough review for today. A little each day works best, so the rest can wait until tomorrow.
review-next =
    You're all caught up. { $days ->
        [one] Your next review is tomorrow.
       *[other] Your next review is in { $days } days.
    }
review-nothing-met = There is nothing to review yet. Answer a lesson's questions and I'll bring them back just before you would forget them.

## Progress

progress-finished = 🌳 Lessons finished: **{ $finished }/{ $count }**
progress-streak =
    { $days ->
        [0] 🔥 Answer a question or send a solution to start a streak.
        [one] 🔥 Streak: **1 day**
       *[other] 🔥 Streak: **{ $days } days**
    }
progress-streak-at-stake = { progress-streak }. Study today to keep it.
progress-due =
    { $count ->
        [0] 🔁 Nothing to review today.
        [one] 🔁 To review today: **1 question**
       *[other] 🔁 To review today: **{ $count } questions**
    }
progress-weakest = **Weakest topics**
progress-chart = Your mastery of each lesson
progress-chart-sound = going well
progress-chart-weak = needs review
progress-chart-to-learn = still to learn
progress-percent = { $percent }%

## Reminders

reminder-offer = 🔔 Would you like reminders? At most one a day, and only when something is waiting. I won't ask again; /settings has the switch.
reminder-review =
    { $count ->
        [one] 🌱 One question is ready for review.
       *[other] 🌱 { $count } questions are ready for review.
    } A few minutes now will make it stick.
reminder-lesson = 🌱 **{ $title }** is waiting where you left it.
reminder-streak = 🔥 Study today to keep your { $days }-day streak.
reminder-last = If now isn't the time, that's fine: unless you come back, this is my last reminder.
reminder-stopped = 🔕 No more reminders. You can turn them on again in /settings.

## Settings

settings-overview =
    ⚙️ **Settings**

    🌐 Language: English
    🕒 Time zone: { $zone }, where it is now { $time }
settings-reminders-on = 🔔 Reminders: at { $hour }, on days when something is waiting
settings-reminders-off = 🔕 Reminders: off
settings-which-hour = When shall I remind you? These hours are in { $zone } time.
settings-which-zone = Your streak and reminders follow your own clock. Tap your time zone, or type a city or an offset, such as `Tokyo` or `UTC+3`.
settings-zone-unknown = I don't know that time zone. Try a large city near you or an offset such as `UTC+3`, or tap one below.

## Buttons

button-review = 🔁 Review now
button-review-more = 🔁 Another round
button-reminders-accept = 🔔 Yes, remind me
button-reminders-on = 🔔 Turn reminders on
button-reminders-off = 🔕 Stop reminders
button-reminder-hour = ⏰ Change the hour
button-zone = 🕒 Time zone
