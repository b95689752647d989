"""Carries events to the tutor and its replies back, losing none and applying each once."""
