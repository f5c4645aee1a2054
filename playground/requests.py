"""What the page may ask for."""

from typing import Annotated, Literal

from discord import Locale
from pydantic import AfterValidator, BaseModel, Field, TypeAdapter

from playground.room import MOST_PEOPLE


class Say(BaseModel):
    do: Literal["say"]
    channel: int
    text: str = Field(min_length=1, max_length=2000)


class Slash(BaseModel):
    do: Literal["slash"]
    channel: int
    name: str
    options: dict[str, str] = {}


class Suggest(BaseModel):
    """What is being typed into an option whose values the bot suggests."""

    do: Literal["suggest"]
    channel: int
    name: str
    option: str
    typed: str


class UseOn(BaseModel):
    """A command from a person's context menu."""

    do: Literal["use-on"]
    channel: int
    name: str
    person: str


class _OnMessage(BaseModel):
    channel: int
    message: int


class Click(_OnMessage):
    do: Literal["click"]
    id: str
    values: list[str] | None = None


class OthersClick(_OnMessage):
    """So that one person can fill a lobby or a game night."""

    do: Literal["others-click"]
    id: str
    people: int = Field(ge=1)


class FillRoom(BaseModel):
    do: Literal["fill-room"]
    people: int = Field(ge=0, le=MOST_PEOPLE)


class React(_OnMessage):
    do: Literal["react"]
    emoji: str = Field(min_length=1, max_length=32)


class Dismiss(_OnMessage):
    do: Literal["dismiss"]


class CloseDms(BaseModel):
    do: Literal["close-dms"]
    closed: bool


class SetLocale(BaseModel):
    do: Literal["locale"]
    locale: Annotated[str, AfterValidator(lambda text: Locale(text).value)]


class Restart(BaseModel):
    do: Literal["restart"]


class AddBot(BaseModel):
    do: Literal["add-bot"]


class Become(BaseModel):
    do: Literal["become"]
    name: str


Request = (
    Say
    | Slash
    | Suggest
    | UseOn
    | Click
    | OthersClick
    | FillRoom
    | React
    | Dismiss
    | CloseDms
    | SetLocale
    | Restart
    | AddBot
    | Become
)
REQUEST: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="do")])
