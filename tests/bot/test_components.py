"""Each kind of block, as the component that Discord is sent."""

import discord
import pytest
from discord import ui

from cogs.messages import payload
from cogs.screens.screen import Button, ChannelMenu, Entry, Menu, Screen, Upload
from render.kit.canvas import Canvas
from render.picture import Picture

PLACES = [discord.ChannelType[kind] for kind in ("text", "news", "voice", "stage_voice", "forum", "media")]
BLOCKS = (
    "Hello",
    Picture(Canvas.table, (100,), "Felt"),
    Upload("game.gif", b"GIF", "A replay"),
    Upload("game.json", b"{}"),
    (
        Button("Go", "go", discord.ButtonStyle.success, "\N{GAME DIE}"),
        Button("", "cell", emoji="\N{BLACK SMALL SQUARE}\ufe0f", enabled=False),
        Button("Table", url="https://discord.com/channels/1/2"),
    ),
    Menu("menu", "Pick", (Entry("One", "1"), Entry("Two", "2", "The second", chosen=True))),
    ChannelMenu("where", "A channel"),
)


def the_same_in_discord_py():
    options = [
        discord.SelectOption(label="One", value="1"),
        discord.SelectOption(label="Two", value="2", description="The second", default=True),
    ]
    return [
        ui.TextDisplay("Hello"),
        ui.MediaGallery(discord.MediaGalleryItem("attachment://picture-1.png", description="Felt")),
        ui.MediaGallery(discord.MediaGalleryItem("attachment://game.gif", description="A replay")),
        ui.File("attachment://game.json"),
        ui.ActionRow(
            ui.Button(label="Go", custom_id="go", style=discord.ButtonStyle.success, emoji="\N{GAME DIE}"),
            ui.Button(custom_id="cell", emoji="\N{BLACK SMALL SQUARE}\ufe0f", disabled=True),
            ui.Button(label="Table", url="https://discord.com/channels/1/2"),
        ),
        ui.ActionRow(ui.Select(custom_id="menu", placeholder="Pick", options=options)),
        ui.ActionRow(ui.ChannelSelect(custom_id="where", placeholder="A channel", channel_types=PLACES)),
    ]


@pytest.mark.parametrize("accent", [None, 0xFFC94A])
async def test_every_kind_of_block_is_sent_as_discord_py_would_send_it(accent):
    expected, items = ui.LayoutView(), the_same_in_discord_py()
    for item in items if accent is None else [ui.Container(*items, accent_colour=accent)]:
        expected.add_item(item)
    view = (await payload.build(Screen(BLOCKS, accent))).view
    assert view.to_components() == expected.to_components()
    assert view.has_components_v2()
    assert view.is_finished()
