"""The conversation. It knows nothing of Telegram or the terminal."""
