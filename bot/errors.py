class SetupError(Exception):
    """Something the operator must put right. The message is one line and holds no secret."""
