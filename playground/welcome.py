"""What the page offers before anything has been typed. Whoever starts the playground supplies it."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Shortcut:
    """A slash command that one tap sends."""

    label: str
    command: str
    options: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Poster:
    title: str
    picture: bytes = field(repr=False)
    """A PNG."""
    facts: str
    play: Shortcut
    """What a tap on the picture does."""
    more: tuple[Shortcut, ...]


@dataclass(frozen=True)
class Welcome:
    posters: tuple[Poster, ...] = ()
    shortcuts: tuple[Shortcut, ...] = ()
    languages: dict[str, str] = field(default_factory=dict)
    """The names of those that the bot speaks, by Discord's locale."""
    room_taps: tuple[str, ...] = ()
    """Patterns for the ids of the buttons that a room of simulated people taps. `*` is any text."""
    private_room_taps: tuple[str, ...] = ()
    """Those that they tap only on a message of their own."""
