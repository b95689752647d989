"""A study session: a group works through a lesson or a quiz round together."""
