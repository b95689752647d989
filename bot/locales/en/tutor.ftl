## Arriving

welcome =
    🌱 **Hi, I'm Fidan.** I teach machine learning right here, ten minutes at a time.

    You read a few short sections, write a little Python that I run and check, then answer some questions. No keyboard? Every exercise can be built by tapping.

    { $count ->
        [one] There is one lesson.
       *[other] There are { $count } lessons, and none is locked.
    } Basic Python is all you need.
welcome-back = 🌱 Welcome back! Here is where you left off.
resume-nothing = You have no lesson open. Pick one to begin.
help =
    __Learn__
    /start: go on where you left off
    /lessons: the course map
    /exercise, /quiz: jump to that part of the lesson
    /review: go over what you may be forgetting
    /progress: how far you have come

    __Code__
    Send it as a message or a `.py` file. If you edit the message, I check it again.
    /hint, /solution: help with the open exercise
    /run: try any code, with numpy, pandas, scikit-learn and matplotlib

    __Ask__
    Write a question in your own words and I'll look it up in the lessons.

    __You__
    /settings: language, time zone, reminders
    /export, /forget: get or delete your data

    To learn with friends, add me to a group and send /study there.
command-unknown = I don't know that command. /help lists the ones I do.
command-for-groups = That command is for groups. Add me to one and send it there.
media-picture = I can't read pictures. If that is code, send it as text or as a `.py` file.
media-other = I can only read text and code files. Shall we go on?

## Lessons

map =
    📚 **{ $level }** · page { $page }/{ $pages }
    You have finished { $finished } of this level's { $count }.

    🌳 finished · 🌱 started · ▫️ new
card-quiz-done = ❓ Quiz: done
lesson-unknown = I have no lesson called “{ $name }”.
lesson-gone = That lesson is no longer in the course. Your other progress is safe.
lesson-changed = That part of the lesson has changed since I sent it.
browse-heading =
    📖 **{ $title }: questions and answers**
    Just for reading: nothing here counts towards your progress.
summary-finished = 🌳 **Lesson finished: { $title }**
summary-nearly = 🌱 **Nearly there: { $title }**
summary-passed = ✏️ Exercise: passed
summary-exercise-waits = ✏️ Exercise: still waiting for you
summary-score = ❓ Quiz: { $right }/{ $count } at the first try
summary-course-done = 🎉 That was your last lesson. Keep it all fresh with /review.
checkpoint-result =
    🏁 **Checkpoint done**
    { $right }/{ $count } at the first try. Anything you missed comes back in /review.

## Exercises

exercise-starter = **Start from this**
exercise-expected = **Expected output**
exercise-solution = **Sample solution**
exercise-how = *Send your code as a message or a .py file.*
exercise-none-open = No exercise is open right now.
hint =
    💡 **Hint { $number }/{ $count }**
    { $hint }
hints-spent = That is all the hints I have.
solution-sure = You'll remember more if you get there yourself, and I'll note that you looked. Show the sample solution?
solution-now-you = Read it line by line, then write it yourself without looking.
build-how = 🧩 Tap the letters of the lines in the order they should run. Some lines don't belong.
build-program = **Your program**
build-pile = **Lines**

## Running code

code-ask = Send me some Python and I'll run it. You have numpy, scipy, pandas, scikit-learn and matplotlib.
code-full-output = The whole output
code-file-kind = I can't run “{ $name }”. Send the code as text, or in a `.py` or `.txt` file.
code-file-unreadable = I couldn't read “{ $name }” as text. Save it as UTF-8 and send it again.
code-too-long = That code is over my limit of { $kilobytes } kB, so I didn't run it.
code-one-at-a-time = I run your code one piece at a time, and several are already waiting. Send this one again when their results are in.
code-queue-full = Too much code is waiting to run just now. Send yours again in a minute.
code-too-often = I run up to { $most } pieces of code a minute for you. Send this one again shortly.
code-no-sandbox =
    I run code only inside a sandbox, and this computer can't provide one: { $cause }

    Lessons and quizzes still work. To run code too, start me on Linux or with `docker compose`.

## Quizzes

quiz-number = ❓ Question { $number }/{ $count }
quiz-again = 🔁 One more try
quiz-checkpoint = Checkpoint · { $title }
quiz-review = Review · { $title }
quiz-right = ✅ **Right:**
quiz-wrong = ❌ **You said:**
quiz-answer = ✔️ **Answer:**
quiz-returns = This one will come back at the end.
quiz-ambiguous = That could mean two numbers: { $readings }. Send the one you mean.
how-choice = Tap one answer.
how-multiple = Tick all that are right, then check.
how-blanks = Tap or type what goes in the blanks, in order.
how-matching = Tap the match for the marked item.
how-ordering = Tap them in order, first to last.
how-number = Type a number. Fractions work too.
how-output = Tap what it prints.

## A learner's own data

export-caption = Everything I hold on you.
forget-sure = This deletes all I hold on you: progress, answers, code, reminders and your results in groups. It can't be undone. To keep a copy, send /export first.
forget-cancelled = Nothing was deleted.
forget-done = I've deleted everything I held on you. /start begins afresh whenever you like.
toast-reported = Thank you. I've passed this on to whoever runs me.

## Trouble

trouble-apology = Sorry, something went wrong on my side and I couldn't deal with that. It doesn't count against you. Please try again.
trouble-waiting = ⏳ I can't run code just now. Yours is saved, and I'll answer as soon as I can. You can keep learning meanwhile.
trouble-flood = That's faster than I can answer, so I skipped some. Let me catch up, then send again whatever I missed.
toast-slow-down = One moment, I'm catching up.
toast-unknown-button = This button doesn't work here. Send /start to go on.
toast-repeated = Already done.
toast-outdated = That was an earlier step. The current one is below.
toast-language = English it is.
toast-pick-first = Tick at least one answer first.
toast-right = Right!
toast-wrong = Not quite.

## Buttons

button-begin = ▶ Start: { $title }
button-resume = ▶ Go on
button-lessons = 📚 Lessons
button-other-language = 🌐 Türkçe
button-next = Next ▶
button-back = ◀ Back
button-run = ⚡ Run it
button-level = 📚 This level
button-browse = 📖 Q&A
button-solve = ▶ Take the lesson
button-to-exercise = To the exercise ▶
button-to-quiz = To the quiz ▶
button-exercise = ✏️ Exercise
button-exercise-of = ✏️ Exercise: { $title }
button-exercise-now = ✏️ Do the exercise now
button-quiz = ❓ Quiz
button-task = ✏️ Show the task
button-hint = 💡 Hint
button-solution = 🔑 Solution
button-show-solution = Yes, show it
button-keep-trying = I'll keep trying
button-compare = Compare with the sample solution
button-build = 🧩 Build by tapping
button-back-to-lines = 🧩 Back to the lines
button-later = Later ⏭
button-undo = ↩ Undo
button-check = Check
button-dont-know = I don't know
button-reread = 📖 Reread the section
button-next-lesson = ▶ Next: { $title }
button-checkpoint = 🏁 Level checkpoint
button-report = ⚑ Report a problem
button-forget = Yes, delete everything
button-keep = No, keep it
