"""Messages that are reached through an interaction's token alone."""

from cogs.messages import payload
from cogs.messages.token_message import TokenMessage
from cogs.screens.screen import screen
from tests.support.reading import text


async def test_a_webhook_of_discord_py_reaches_an_interactions_original_message(club):
    """discord.py does not promise this, so a new version of it has to pass here."""
    await club.slash(club.ann, "help")
    answer, [interaction] = club.private(club.ann), club.backend.interactions.values()
    message, before = TokenMessage(interaction.token, 0, id=0), len(club.calls())

    async def edit_and_delete():
        await message.edit(club.bot, await payload.build(screen("Edited")))
        assert text(answer) == "Edited"
        await message.delete(club.bot)

    await club.run(edit_and_delete())
    assert [call.rpartition("/")[2] for call in club.calls(before)] == ["@original"] * 2
    assert club.messages() == []
