"""One line of the roll log."""

from pydantic import BaseModel, ConfigDict, Field


class LogEntry(BaseModel):
    model_config = ConfigDict(extra="forbid")

    table: str
    roll: int | str | None = Field(None, union_mode="left_to_right")
    modifier: int = 0
    result: str = ""
    note: str = ""
