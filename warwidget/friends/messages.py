"""All that passes between a seat and the table server. Nothing from a seat is trusted."""

from typing import Annotated, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    PlainSerializer,
    PlainValidator,
    StrictInt,
    TypeAdapter,
)

from warwidget.engine.rules import Rules
from warwidget.play.kinds import Tile
from warwidget.play.prompts import Listed, Offer, Offered
from warwidget.play.scenes import Scene
from warwidget.play.settings import Settings
from warwidget.play.status import Absence, Status


def _read_rules(value: object) -> Rules:
    return value if isinstance(value, Rules) else Rules.load(str(value))


# Rules travel as their saved text, which holds a user's functions as tables.
SentRules = Annotated[Rules, PlainValidator(_read_rules), PlainSerializer(Rules.save)]
Short = Annotated[str, Field(max_length=200)]


class Message(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Enter(Message):
    """`token` is this tab's claim to a seat, and `spare` the browser's."""

    type: Literal["enter"] = "enter"
    token: Short = ""
    spare: Short = ""


class Sit(Message):
    type: Literal["sit"] = "sit"
    name: Short


class Here(Message):
    type: Literal["arrive", "alive"]


class Away(Message):
    type: Literal["away"] = "away"
    why: Absence = "hidden"


class Give(Message):
    """One of the table's commands, by its name."""

    type: Literal["give"] = "give"
    command: Short


class Done(Message):
    type: Literal["done"] = "done"
    scene: StrictInt


class Snap(Message):
    type: Literal["snap"] = "snap"
    seat: StrictInt
    cue: StrictInt
    ms: float


class Reply(Message):
    """A card of the sender's hand."""

    type: Literal["reply"] = "reply"
    value: Short


class Edit(Message):
    """The options that the host has changed."""

    type: Literal["edit"] = "edit"
    rules: SentRules | None = None
    skill: Annotated[str, AfterValidator(lambda skill: Settings(skill=skill).skill)] | None = None
    speed: Annotated[str, AfterValidator(lambda speed: Settings(speed=speed).speed)] | None = None
    countdown: bool | None = None

    @property
    def changes(self) -> dict[str, object]:
        return {name: value for name, value in self if name != "type" and value is not None}


class HandOver(Message):
    type: Literal["hand-over"] = "hand-over"
    seat: StrictInt


class Stand(Message):
    """A guest gives up their seat."""

    type: Literal["stand"] = "stand"


class Choose(Message):
    """One of the table's commands that takes a tile's name, a pasted text or a saved game's key."""

    type: Literal["pick", "open", "resume", "delete"]
    what: str


class Accept(Message):
    type: Literal["accept"] = "accept"
    offer: Offered


HostsRequest = Edit | Choose | Accept | HandOver
Request = Enter | Sit | Stand | Here | Away | Give | Done | Snap | Reply | HostsRequest
REQUEST: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="type")])


class Show(Message):
    type: Literal["show"] = "show"
    scene: Scene


class Cut(Message):
    type: Literal["cut"] = "cut"
    cue: int
    after: int


class Update(Message):
    type: Literal["update"] = "update"
    status: Status


class Chair(Message):
    name: str
    state: Literal["here", "away", "expected", "computer", "next game"]


class HostsPart(Message):
    rules: SentRules
    settings: Settings
    link: str
    note: str
    tiles: tuple[Tile, ...]
    chosen: str
    offers: tuple[Offer, ...]
    games: tuple[Listed, ...]


class Lobby(Message):
    """Who is at the table. `seat` and `token` are the receiver's own, once they have sat down.

    `game` is its title, and then its rules, in words.
    """

    type: Literal["lobby"] = "lobby"
    game: tuple[str, ...]
    chairs: tuple[Chair, ...]
    seat: int | None
    playing: bool
    token: str
    game_text: str
    hosts: HostsPart | None


class Refusal(Message):
    type: Literal["refusal"] = "refusal"
    about: Literal["name", "text"]
    text: str


class Farewell(Message):
    """The last message that a seat gets. With `again`, the page offers another try."""

    type: Literal["farewell"] = "farewell"
    title: str
    text: str
    again: bool = True


News = Show | Cut | Update | Lobby | Refusal | Farewell
NEWS: TypeAdapter[News] = TypeAdapter(Annotated[News, Field(discriminator="type")])

RELINKED = Farewell(
    title="The table has a new link",
    text="Ask the host to send it. A game under way is kept, and so is your seat in it.",
    again=False,
)
CLOSED = Farewell(
    title="The host has left", text="This table is closed. Thank you for playing.", again=False
)
MOVED = Farewell(title="Your seat has moved", text="It is now open in another tab or window.")
IDLE = Farewell(title="You did not take a seat", text="So this page has been closed.")
