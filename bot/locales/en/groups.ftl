## In a group

group-greeting =
    🌱 **Hi, I'm Fidan.** I take a group through a machine learning lesson: you read together, write a little Python, vote on questions and argue about the answers.

    I hear only commands and replies to me. /help says more.
group-help =
    __Together__
    /study: the next lesson, or go on with the last one
    `/study 3`: a lesson by its number, id or title
    `/study quiz`: questions on the lessons you have covered
    /stop: end the session
    /leaderboard: this week and all time
    /run: run Python code

    __For admins__
    /assign: set a lesson as homework
    /report: attendance and results, sent privately
    /settings: language, time zone, speed points, weekly round

    A right answer earns 100 points, or 50 after a discussion; the exercise, up to 200. What you look up during a session earns none. Admins can see your results in this group's sessions.
group-private-command = { $command } works in our private chat. Here, try /study or /help.
group-run-how = Put the code after /run, or send /run as a reply to it.
group-admins-only = Only this group's admins can do that.
group-admins-only-toast = This works only if you are an admin.
group-toast-unknown-button = This button no longer works. Send /study to go on.
group-link-dead = That link no longer leads anywhere. Ask your group for a new one.
group-and-more = { $names } and { $count } more
group-more-scored = … and { $count } more with points
group-no-scores = Nobody has any points yet. /study is the way to get some.
group-week = 🏆 **This week**
group-week-empty = No points since Monday.
group-all-time = 🌳 **All time**

group-settings =
    ⚙️ **Group settings**
    Language: English
    Time zone: { $zone }
    Speed points: { $speed }
    Weekly quiz round: { $weekly }

    Admins can change these.
group-on = on
group-off = off
group-zone-ask = Pick the group's time zone, or send another as `/settings Tokyo` or `/settings UTC+4`.
group-zone-unknown = I don't know that time zone. Try a large city, as in `/settings Tokyo`, or an offset, as in `/settings UTC+4`.
group-weekly-day = On which day shall I open a quiz round here? It asks about the lessons that you have covered by then.
group-weekly-hour = At what time ({ $zone })?
group-day-0 = Monday
group-day-1 = Tuesday
group-day-2 = Wednesday
group-day-3 = Thursday
group-day-4 = Friday
group-day-5 = Saturday
group-day-6 = Sunday

button-group-study = ▶ Study together
button-group-study-next = ▶ Next lesson
button-group-settings = ⚙️ Settings
button-group-private = 💬 Open our chat
button-group-real-name = 🪪 Give your real name
button-group-zone = 🕒 Time zone
button-group-speed = ⚡ Speed points
button-group-weekly = 📅 Weekly round
button-group-weekly-off = Never

## Study sessions

study-quiz-word = quiz
study-lobby = 🌱 **Let's study: { $title }**
study-lobby-resumed = We go on from where you stopped: step { $step } of { $count }.
study-lobby-quiz = 🎯 **Quiz round:** { $count } questions on what you have covered
study-lobby-weekly = 🎯 **The weekly quiz round:** { $count } questions on what you have covered
study-lobby-hosted = { $host } hosts and taps Start. Everyone else, tap ✋, or just join in later.
study-lobby-hostless = Tap ✋ to take part. An admin can start us off.
study-lobby-vacant = Tap ✋ to take part. Whoever taps Start hosts.
study-starts-in = ⏱ Starts by itself after { $minutes } min if others have joined.
study-already = A session is already on here, so join in with its buttons. The host or an admin can /stop it.
study-none = No session is on here. /study opens one.
study-nothing-covered = A quiz round asks about the lessons that you have covered, and there are none yet. Send /study to begin one.
study-host-only = Only the host or an admin can do that.
study-host-only-toast = This works only if you are the host or an admin.
study-host-left = The host has left, but you can go on. Whoever next uses the host's buttons takes over.

study-paused = ⏸ Paused
study-seconds = ⏱ { $seconds } s
study-minutes = ⏱ { $minutes } min
study-tap-when-ready = Tap Next when you are ready
study-ready = 👍 { $ready }/{ $count } ready
study-tap-one = Tap one answer; it stays secret
study-answered = 🗳 { $answered }/{ $count } answered
study-vote-closed = { $count } answered
study-revote-closed = { $count } voted again
study-discuss = 🗣 **You don't agree!** Say why you chose your answer, try to win each other over, then vote again.
study-moved = **Right: { $before } before the discussion, { $after } of { $count } after it.**
study-some-right = **{ $right } of { $count } got it.**
study-all-right = 🎉 **Everyone got it!**
study-nobody-answered = Nobody answered. I'll wait until someone taps Next.

study-code-how = 💻 **Code round.** Solve it in a private chat with me, so that nobody sees your code. No keyboard? You can build it by tapping.
study-code-closed = 💻 **The code round is closed.**
study-no-pass = No passes so far.
study-passed = 🟢 **{ $passed }/{ $count } passed:** { $names }
study-code-in-private = Send it to me in private, so that the others can find their own way.
study-debrief = 🏁 **That's the code round: { $count } passed.**
study-mistake =
    { $count ->
        [one] **A mistake to learn from**
       *[other] **The most common mistake** ({ $count } people)
    }
study-solving = 💻 This is the code round of **{ $group }**. The group sees that you have passed, never your code. When you are done, go back there for the questions.
study-solving-late = That code round is over, but you can still solve the exercise for yourself.

study-finished = 🌳 **That's the lesson. Well done, everyone!**
study-quiz-finished = 🎯 **That's the round!**
study-stopped = ⏹ **The session has ended.**
study-abandoned = 💤 **It has gone quiet, so I've closed the session.**
study-nobody-came = 💤 Nobody joined, so I've closed the lobby. /study opens another.
study-resume-later = /study goes on from here.
study-hardest = 🧗 **The hardest question** ({ $right } of { $count } right at first)

study-toast-in = You're in!
study-toast-ready = You're ready. We go on when the host says so or most are ready.
study-toast-voted = Got it: { $answer }. Only you can see this.
study-toast-voted-before = Your answer is already in: { $answer }
study-toast-moved-on = The group has moved on. You're in: use the latest message.
study-toast-over = That session is over. /study opens another.
study-toast-you-host = You are the host now.
study-toast-playing = On we go.
study-toast-more-time = Time added.

button-study-start = ▶ Start
button-study-join = ✋ I'm in
button-study-restart = ↩ From the beginning
button-study-instead = 📚 Instead: { $title }
button-study-quiz = 🎯 A quiz round instead
button-study-pause = ⏸ Pause
button-study-play = ⏯ Resume
button-study-more-seconds = +{ $seconds } s
button-study-more-minutes = +{ $minutes } min
button-study-reveal = 👁 Reveal
button-study-admin-start = ⏭ Admin: start
button-study-skip = ⏭ Skip
button-study-solve = ✏️ Solve it in private
button-study-close = 🏁 Close the round

## Homework

homework =
    📌 **Homework: { $title }**
    Due { $due }
    Open it with this button, so that it counts.
homework-reminder =
    ⏰ **Homework is due soon: { $title }**
    Due { $due }
homework-count = 🌳 { $finished } finished · 🌱 { $started } started
homework-date-format = %Y-%m-%d
homework-today = today
homework-tomorrow = tomorrow
homework-offer =
    📌 The next lesson is **{ $title }**. When is it due?

    To choose for yourself, name a lesson and then a number of days, a weekday or a date: { $example }
homework-date-unreadable = I couldn't read that due date. Give a number of days, a weekday, or a date as year-month-day or day.month.year.
homework-date-out-of-range = The due date has to be between today and a year from now.
homework-taken =
    📌 Homework from **{ $group }**, due { $due }.
    Your results in this lesson go to the group's admins: your first answers, how you passed the exercise and whether you finished in time. Your code stays private.
homework-done-before = 🌳 You have already finished this lesson, so it counts as done.

button-homework-start = ▶ Open the homework
button-homework-days =
    { $days ->
        [one] Tomorrow
       *[other] In { $days } days
    }

## The report

report-sent = 📊 I'm sending you the report in private. Members can give me their real name for it.
report-fetch = 📊 The report is private, and I can't write to you first. Tap below to get it.
report-refused = That report is only for the group's admins.
report-empty = Nobody in **{ $group }** has joined a study session or opened homework yet.
report-sheet = **{ $group }**: a row for each member.
report-caption =
    📊 **{ $group }**
    Members: { $members } · Study sessions: { $studies }
report-hardest = **The hardest questions** (right at the first try)
report-chart = Results by lesson
report-chart-latest = Results in the last { $count } lessons
report-chart-people = Took part
report-chart-right = Right answers
report-chart-passed = Exercise passed

report-name = Name in Telegram
report-real-name = Real name
report-attended = Sessions attended
report-held = Sessions held
report-points = Points
report-right = right
report-wrong = wrong
report-answered = answered
report-exercise = exercise
report-homework = homework
report-hard-question = Hard question · { $question }
report-typed = typed
report-tap-built = built by tapping
report-solution-seen = solution seen
report-on-time = on time
report-late = late
report-started = started
report-not-started = not started

report-name-ask = What name should the admins of **{ $group }** see in their report? Nobody else will see it.
report-name-unfit = Send your name as text, on one line of up to { $most } characters.
report-name-kept = The report will call you **{ $name }**.
report-name-removed = The report will show only your Telegram name.

button-report-fetch = 📊 Get the report (admins)
button-report-no-name = Remove my real name
