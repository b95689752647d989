"""Telegram as a channel: updates become events, and replies become messages."""

from bot.telegram.channel import TelegramChannel

__all__ = ["TelegramChannel"]
