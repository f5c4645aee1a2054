"""The calls that Discord refuses and simcord would carry out. docs/discord.md gives each rule's source."""

from urllib.parse import unquote

from simulator.calls import Call
from simulator.routes import CALLBACK, FOLLOW_UP, MESSAGE, POST_MESSAGE
from simulator.state import ApiError, Channel, Interaction, State

FOLLOW_UPS_OF_A_USER_INSTALL = 5
REACTIONS_A_MESSAGE = 20
_MISSING_ACCESS = (403, 50001, "Missing Access")


def check(state: State, call: Call) -> None:
    """Raises `ApiError`."""
    if "channel_id" in call.args:
        channel = state.get_channel(int(call.args["channel_id"]))
        _check_access(state, call, channel)
        _check_reactions(state, call, channel)
    elif interaction_id := state.interaction_tokens.get(call.args.get("token", "")):
        interaction = state.interactions[interaction_id]
        _check_token(state, call, interaction)
        channel = state.get_channel(interaction.channel_id)
    else:
        return
    _check_thread(state, call, channel)
    _check_uploads(state, call, channel)


def _check_access(state: State, call: Call, channel: Channel) -> None:
    if state.is_between_people(channel) or not state.has_bot(channel.guild_id or 0):
        raise ApiError(*_MISSING_ACCESS)
    if channel.guild_id is None:
        [person] = channel.recipient_ids
        if person in state.closed_dms and call.route.startswith(POST_MESSAGE):
            raise ApiError(403, 50007, "Cannot send messages to this user")
        if (call.method, call.route) == ("POST", POST_MESSAGE) and not _may_be_sent_dms(state, person):
            raise ApiError(403, 50278, "Cannot send messages to this user due to having no mutual guilds")
    elif call.route.startswith(POST_MESSAGE) and not state.can_see(channel, state.bot_user.id):
        raise ApiError(*_MISSING_ACCESS)
    elif call.uploads and not state.permissions_in(channel, state.bot_user.id).attach_files:
        raise ApiError(403, 50013, "Missing Permissions")


def _may_be_sent_dms(state: State, person: int) -> bool:
    return person in state.user_installs or state.shares_a_server(person)


def _check_reactions(state: State, call: Call, channel: Channel) -> None:
    if call.method == "PUT" and "emoji" in call.args:
        message = state.get_message(channel.id, int(call.args["message_id"]))
        is_new = message.reaction_for(unquote(call.args["emoji"])) is None
        if is_new and len(message.reactions) >= REACTIONS_A_MESSAGE:
            raise ApiError(400, 30010, "Maximum number of reactions reached (20)")


def _check_token(state: State, call: Call, interaction: Interaction) -> None:
    """simcord itself refuses a first answer that is late or repeated."""
    if call.route == CALLBACK:
        return
    if not interaction.responded:
        raise ApiError(404, 10015, "Unknown Webhook")
    if state.now_iso() >= (interaction.expires_at or ""):
        raise ApiError(401, 50027, "Invalid Webhook Token")
    if (
        (call.method, call.route) == ("POST", FOLLOW_UP)
        and interaction.id in state.user_install_interactions
        and len(interaction.followup_ids) >= FOLLOW_UPS_OF_A_USER_INSTALL
    ):
        raise ApiError(400, 40094, "This interaction has hit the maximum number of follow up messages")
    if call.args.get("message_id") == str(interaction.message_id):
        original = state.get_message(interaction.channel_id, int(call.args["message_id"]))
        if original.is_ephemeral:  # Only `@original` reaches it.
            raise ApiError(404, 10008, "Unknown Message")


def _check_thread(state: State, call: Call, channel: Channel) -> None:
    """An interaction's first answer and follow-ups go through, and so does deleting a message."""
    thread = channel.thread_metadata
    if thread is None or call.method == "GET" or call.route in (CALLBACK, FOLLOW_UP):
        return
    if call.method == "DELETE" and (
        call.route in (MESSAGE, "/channels/{channel_id}") or "token" in call.args
    ):
        return
    reopens = call.route == POST_MESSAGE or (call.json or {}).get("archived") is False
    if thread.archived and not reopens:
        raise ApiError(400, 50083, "Thread is archived")
    if state.is_locked_to(channel, state.bot_user.id):
        raise ApiError(403, 160005, "Thread is locked")


def _check_uploads(state: State, call: Call, channel: Channel) -> None:
    if call.uploads and channel.guild_id in state.uploads_refused:
        raise ApiError(403, 400001, "Access to file uploads has been limited for this guild")
    if any(len(upload.fp.getvalue()) > state.upload_limit(channel.guild_id) for upload in call.uploads):
        raise ApiError(413, 40005, "Request entity too large")
