"""The bot's first message in a server, and the steps that set it up."""

from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum
from functools import partial

from discord import ButtonStyle

from cogs.screens.ids import NO_TABLE, Verb, control_id
from cogs.screens.permissions import permission_costs
from cogs.screens.presenter import AnyPresenter
from cogs.screens.screen import GOLD, GREEN, Block, Button, Screen, screen
from cogs.screens.settings import Field, channel_blocks, language_blocks, log_blocks, setting_id
from cogs.screens.text import channels, heading, lines, small
from tables.server_settings import ServerSettings
from words import Words

_CHANNELS_NAMED = 5


class Step(IntEnum):
    """Messages already sent hold these values."""

    CHANNELS = 1
    PERMISSIONS = 2
    LANGUAGE = 3
    LOG = 4
    DONE = 5


def _id(step: Step, field: Field | None = None, detail: str = "", prompt: int = 0) -> str:
    """The step to show, and perhaps a setting to change first."""
    return control_id(NO_TABLE, Verb.SET_UP, f"{step} {field}={detail}" if field else str(step), prompt)


def _play_button(words: Words) -> Button:
    return Button(words("Play"), control_id(NO_TABLE, Verb.PLAY), ButtonStyle.success)


def welcome_screen(presenters: Iterable[AnyPresenter], words: Words) -> Screen:
    games = words.all_of(f"**{title}**" for title in [words(presenter.title) for presenter in presenters])
    return screen(
        lines(
            heading(words("👋 Hello, I'm Parlour")),
            words("I run tabletop games right here in the chat: {games}.", games=games),
            words("Play with friends or against a computer. Each game teaches itself in a few taps."),
            small(words("It all works already. **Set up** is for those who manage the server.")),
        ),
        (_play_button(words), Button(words("Set up"), _id(Step.CHANNELS))),
        accent=GREEN,
    )


def _step_screen(
    step: Step, title: str, blocks: Iterable[Block], words: Words, accent: int = GREEN
) -> Screen:
    position = words("Step {step} of {steps}", step=step.value, steps=len(Step) - 1)
    back = (Button(words("Back"), _id(Step(step - 1))),) if step > Step.CHANNELS else ()
    onward = Button(words("Next"), _id(Step(step + 1)), ButtonStyle.primary)
    return screen(lines(small(position), heading(title)), *blocks, (*back, onward), accent=accent)


def channels_step(settings: ServerSettings, words: Words) -> Screen:
    blocks = channel_blocks(settings, words, partial(_id, Step.CHANNELS))
    return _step_screen(Step.CHANNELS, words("Where may people play?"), blocks, words)


def permissions_step(missing: Mapping[int, Sequence[str]], words: Words) -> Screen:
    """`missing` has each channel that was checked, with what the bot lacks there."""
    lacking = {channel_id: names for channel_id, names in missing.items() if names}
    title = words("May I do all that a game needs?")
    if not lacking:
        fine = words("✅ Yes, in {channels}.", channels=_first_few(list(missing), words))
        elsewhere = small(words("`/parlour check` says what I lack in a channel"))
        return _step_screen(Step.PERMISSIONS, title, [lines(fine, elsewhere)], words)
    # One kind of trouble at a time fits a phone, and channels of one category mostly share it.
    names = next(iter(lacking.values()))
    alike = [channel_id for channel_id in lacking if lacking[channel_id] == names]
    others = [channel_id for channel_id in lacking if channel_id not in alike]
    where, rest = _first_few(alike, words), _first_few(others, words)
    trouble = lines(
        words("⚠️ In {channels} I lack:", channels=where),
        permission_costs(names, words),
        small(words("After that, I'll say what I lack in {channels}.", channels=rest)) if others else None,
    )
    again = Button(words("Check again"), _id(Step.PERMISSIONS))
    return _step_screen(Step.PERMISSIONS, title, [trouble, (again,)], words, GOLD)


def language_step(settings: ServerSettings, words: Words) -> Screen:
    blocks = language_blocks(settings, words, partial(_id, Step.LANGUAGE))
    return _step_screen(Step.LANGUAGE, words("Does your server speak one language?"), blocks, words)


def log_step(settings: ServerSettings, words: Words) -> Screen:
    blocks = log_blocks(settings, words, partial(_id, Step.LOG))
    return _step_screen(Step.LOG, words("Do your moderators want a log?"), blocks, words)


def done_step(settings: ServerSettings, may_play_here: bool, words: Words) -> Screen:
    where = _first_few(settings.channels, words)
    return screen(
        lines(
            heading(words("✅ Parlour is set up")),
            words("Anybody can type `/play` in {channels}.", channels=where)
            if where
            else words("Anybody can type `/play` in any channel."),
            small(words("`/night schedule` can set a weekly game night. `/moderate` keeps order.")),
        ),
        (
            *([_play_button(words)] if may_play_here else []),
            Button(words("More settings"), setting_id(Field.PAGE)),
        ),
        accent=GREEN,
    )


def _first_few(channel_ids: Sequence[int], words: Words) -> str:
    more = " …" if len(channel_ids) > _CHANNELS_NAMED else ""
    return channels(channel_ids[:_CHANNELS_NAMED], words) + more
