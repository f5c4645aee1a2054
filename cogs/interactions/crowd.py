"""Opening a crowd game, the clicks on its messages, and what a table's commands mean to it."""

from cogs.interactions import rights
from cogs.interactions.asker import channel_of, is_moderator, person_of
from cogs.interactions.click import Click, Handlers
from cogs.interactions.opening import admit, require_posting
from cogs.messages.reply import Reply
from cogs.screens.crowd import CrowdRequest, board_screen, own_screen
from cogs.screens.ids import Verb
from cogs.screens.more import TableRequest
from cogs.screens.refusals import Explained, UnknownControl
from cogs.services import Services
from tables.crowd import steps
from tables.crowd.model import Crowd
from tables.refusals import CrowdOver, CrowdUnderWay
from tables.rights import Right


async def open_crowd(services: Services, game: str, reply: Reply) -> None:
    """If the channel has one already, that is shown."""
    place = channel_of(reply.interaction)
    await rights.require(services, reply.interaction, Right.HOST)
    language = (await admit(services, reply, game)).language or reply.language
    require_posting(reply)
    await services.threads.reopen(reply.interaction.channel)
    crowd = steps.create(game, place, language, services.clock.now(), host_id=reply.user_id)
    try:
        with services.messages.opening_crowd(crowd) as messages:
            await services.crowds.open(crowd)
            await messages.bring_down(reply)
    except CrowdUnderWay as other:
        await services.messages.crowds[other.crowd_id].bring_down(reply)


async def carry_out_command(services: Services, crowd: Crowd, command: str, reply: Reply) -> None:
    """`/board`, or a `TableRequest`."""
    if command == TableRequest.STOP:
        await services.crowds.change(crowd.id, steps.stop, reply.user_id, is_moderator(reply.interaction))
        await reply.note(reply.words("The crowd game is over."), fleeting=True)
    elif command in tuple(TableRequest):
        raise Explained(reply.words("A crowd game has no seats and no pause. Come and go as you like."))
    else:
        messages = services.messages.crowds[crowd.id]
        messages.channel.forget_refusals()
        await messages.bring_down(reply)


async def _click(click: Click) -> None:
    services, reply, arrived = click.services, click.reply, click.services.clock.now()
    request, _, choice = click.choice.partition("=")
    crowd = await services.crowds.find(click.control.table)
    if crowd.place.channel_id != click.interaction.channel_id:
        raise UnknownControl
    if request == CrowdRequest.AGAIN:
        await open_crowd(services, crowd.game, reply)
    elif request == CrowdRequest.ANSWER:
        await _answer(
            click, crowd, steps.Tap(person_of(click.interaction), click.control.prompt, choice, arrived)
        )
    elif request != CrowdRequest.PLACE:
        raise UnknownControl
    elif crowd.live and (messages := services.messages.crowds.get(crowd.id)):
        await messages.show_own(reply, anew=True)
    else:
        presenter = services.presenters[crowd.game]
        await click.show(own_screen(crowd, presenter, click.user_id, click.words))


async def _answer(click: Click, crowd: Crowd, tap: steps.Tap) -> None:
    services = click.services
    if not crowd.live:
        if not click.is_private:  # The board has missed the end.
            await click.reply.update(board_screen(crowd, services.presenters[crowd.game]))
        raise CrowdOver
    await admit(services, click.reply, crowd.game)
    messages = services.messages.crowds[crowd.id]
    await services.crowds.answer(crowd.id, tap)
    await messages.show_own(click.reply)


HANDLERS: Handlers = {Verb.CROWD: _click}
