"""A learner on the stand-in who presses on, whatever the lesson."""

PRINTS = "\n\nprint(gini([0, 0, 1, 1]))\nprint(gini([0, 0, 0, 1]))"
TWO_CLASSES = "def gini(y):\n    p = sum(y) / len(y)\n    return 1 - p**2 - (1 - p)**2" + PRINTS
RIGHT = "def gini(y):\n    return 1 - sum(y.count(c)**2 / len(y)**2 for c in set(y))" + PRINTS


async def next_screen(user):
    """The next message that has buttons: a figure has none."""
    while not (message := await user.reply()).buttons:
        pass
    return message


def onward(message):
    """The index of a button that leads on: the first, except where there is more to do."""
    for index, label in enumerate(message.labels):
        if "⏭" in label or label.startswith(("▶ Next", "▶ Sıradaki")):
            return index
    return -1 if any(label.startswith("☑") for label in message.labels) else 0
