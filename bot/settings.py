"""Everything an operator can set, from the environment or `.env`."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, PositiveFloat, PositiveInt, SecretStr, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.sandbox.job import Limits


def _default_database_url() -> str:
    return f"sqlite+aiosqlite:///{user_data_path('fidan') / 'fidan.db'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="FIDAN_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
        str_strip_whitespace=True,
    )

    token: SecretStr | None = None
    api_url: str = "https://api.telegram.org"
    database_url: str = Field(default_factory=_default_database_url, repr=False)
    lessons: Path | None = None
    pacing: bool = True

    webhook_url: str | None = None
    webhook_listen: str = "127.0.0.1:8443"
    metrics_listen: str | None = None
    runner_token: SecretStr | None = None
    runner_url: str | None = None

    cpu_seconds: PositiveInt = Limits.cpu_seconds
    wall_seconds: PositiveFloat = Limits.wall_seconds
    memory_mb: PositiveInt = Limits.memory_mb
    total_memory_mb: PositiveInt = Limits.total_memory_mb
    code_bytes: PositiveInt = Limits.code_bytes
    output_bytes: PositiveInt = Limits.output_bytes
    result_bytes: PositiveInt = Limits.result_bytes
    slots: PositiveInt = Limits.slots
    queue: PositiveInt = Limits.queue
    runs_per_minute: PositiveInt = 60

    @field_validator("metrics_listen")
    @classmethod
    def _is_an_address(cls, listen: str | None) -> str | None:
        if listen is None or listen.lower() == "off":
            return listen and "off"
        host, _, port = listen.rpartition(":")
        if not (host and port.isdecimal()):
            raise ValueError("it must be HOST:PORT, such as 127.0.0.1:9464, or off")
        return listen

    @field_validator("runner_url")
    @classmethod
    def _names_a_runner(cls, url: str | None, earlier: ValidationInfo) -> str | None:
        if url:
            from bot.sandbox.remote import socket_path

            token = earlier.data.get("runner_token")
            socket_path(url, token and token.get_secret_value())
        return url

    @property
    def limits(self) -> Limits:
        return Limits(**self.model_dump(include=set(Limits.__dataclass_fields__)))
