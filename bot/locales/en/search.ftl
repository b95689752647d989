search-unsure = 🔎 I'm not sure the course answers that. These lessons come closest.
search-nothing = 🔎 I found nothing on that in the lessons. Try other words, or just the term you're after. For what I can do, see /help.
search-busy = I'm still working on your earlier messages. Ask again when I've answered them.

search-greeting = Hello! 🌱 Ask me about anything in the lessons, or tap below.
search-thanks = You're welcome! 🌱
search-other = I'm here. Ask me about anything in the lessons, tap below, or see /help.
search-stuck = No problem. Write the word or idea that lost you, and I'll look it up.
search-stuck-exercise = That happens to everyone. Take it a step at a time, or ask me about a word in the task.
search-stuck-question = No problem. Reread the section, or just have a go: every answer comes with an explanation.

search-no-attempt = That wasn't code, so it doesn't count as an attempt. For a nudge, try /hint.
search-number-wanted = The question is waiting for a number. Send it on its own, like 12, 0.25 or 1/4.
search-question-waits = The question is still waiting: answer it with its buttons.

button-whole-lesson = 🌱 Whole lesson
