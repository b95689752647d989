chatter = I'm here. Tap below to go on, or see /help.
chatter-in-exercise = That didn't look like code, so it doesn't count as an attempt. Stuck? Try /hint.
