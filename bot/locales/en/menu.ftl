menu-description =
    Learn machine learning one tap at a time: short lessons, quizzes, and Python exercises that are run and checked right here in the chat.

    Study on your own, or add me to a group and work through a lesson together. In English and Turkish.
menu-about = A machine learning tutor: short lessons, quizzes and checked Python exercises, alone or with your group.

menu-private-start = Start, or go on where you left off
menu-private-lessons = See all the lessons
menu-private-exercise = Open the lesson's exercise
menu-private-quiz = Take the lesson's quiz
menu-private-hint = Get a hint for the exercise
menu-private-solution = See the sample solution
menu-private-run = Run Python code
menu-private-review = Review what you have learned
menu-private-progress = See your progress
menu-private-settings = Language and reminders
menu-private-help = How Fidan works
menu-private-export = Download your data
menu-private-forget = Delete your data

menu-group-study = Study a lesson together
menu-group-stop = End the study session
menu-group-assign = Set a lesson as homework
menu-group-leaderboard = See the scores
menu-group-report = Get the group's report (admins)
menu-group-run = Run Python code
menu-group-settings = The group's settings
menu-group-help = How Fidan works in a group
