"""The Bot API's error answers."""


class Refusal(Exception):
    def __init__(self, status, description, **parameters):
        super().__init__(description)
        self.status = status
        self.json = {"ok": False, "error_code": status, "description": description}
        if parameters:
            self.json["parameters"] = parameters


def bad_request(reason, **parameters):
    return Refusal(400, f"Bad Request: {reason}", **parameters)


def forbidden(reason):
    return Refusal(403, f"Forbidden: {reason}")


def flood(seconds):
    return Refusal(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)


def require(condition, reason):
    if not condition:
        raise bad_request(reason)
