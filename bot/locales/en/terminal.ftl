terminal-how = Type a button's number to press it. End a program with a lone dot, or send a file with /file PATH. /quit leaves.
terminal-no-file = I couldn't open “{ $name }”.
