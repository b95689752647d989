"""A learner's private chat."""
