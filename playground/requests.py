"""What the page may ask for."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

from playground.session import Session
from simulator.people import Person


class Say(BaseModel):
    do: Literal["say"]
    channel: int
    text: str = Field(min_length=1, max_length=2000)


class Slash(BaseModel):
    do: Literal["slash"]
    channel: int
    name: str
    options: dict[str, str] = {}


class _OnMessage(BaseModel):
    channel: int
    message: int


class Click(_OnMessage):
    do: Literal["click"]
    id: str
    values: list[str] | None = None


class React(_OnMessage):
    do: Literal["react"]
    emoji: str = Field(min_length=1, max_length=32)


class Dismiss(_OnMessage):
    do: Literal["dismiss"]


class CloseDms(BaseModel):
    do: Literal["close-dms"]
    closed: bool


class Restart(BaseModel):
    do: Literal["restart"]


class Become(BaseModel):
    do: Literal["become"]
    name: str


Request = Say | Slash | Click | React | Dismiss | CloseDms | Restart | Become
REQUEST: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="do")])


async def perform(session: Session, person: Person, request: Request) -> Person:
    """Gives who the page is afterwards."""
    match request:
        case Say():
            person.say(request.channel, request.text)
        case Slash():
            person.slash(request.channel, request.name, request.options)
        case Click():
            person.click(request.channel, request.message, request.id, request.values)
        case React():
            person.react(request.channel, request.message, request.emoji)
        case Dismiss():
            person.dismiss(request.channel, request.message)
        case CloseDms():
            person.close_dms(request.closed)
        case Restart():
            await session.restart_bot()
        case Become():
            return session.person_named(request.name)
    return person
