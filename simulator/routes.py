"""Carrying a call out: simcord's routes, with nonces and the few things that they lack."""

from collections.abc import Callable
from datetime import datetime
from functools import lru_cache, partial
from typing import Any, TypeAlias

import discord
from simcord.http import router

from simulator.calls import Call
from simulator.state import ApiError, State

Handler: TypeAlias = Callable[[router.RequestContext], Any]

POST_MESSAGE = "/channels/{channel_id}/messages"
MESSAGE = "/channels/{channel_id}/messages/{message_id}"
CALLBACK = "/interactions/{interaction_id}/{token}/callback"
FOLLOW_UP = "/webhooks/{webhook_id}/{token}"
COMMANDS = "/applications/{application_id}/commands"
APPLICATION = "/oauth2/applications/@me"
SERVER_INSTALL, USER_INSTALL = 0, 1
EVENTS = "/guilds/{guild_id}/scheduled-events"
EVENT = EVENTS + "/{event_id}"
ENTRY_POINT = 4
"""The type of the command that launches an Activity."""
_NONCE_SECONDS = 180
"""Discord says "a few minutes"."""


def find_route(call: Call) -> None:
    """Fills in its `route` and `args`. Of two routes that fit, the one with fewer variable parts wins."""
    segments = call.path.strip("/").split("/")
    for route, parts in _routes_of_length(call.method, len(segments)):
        pairs = list(zip(parts, segments, strict=True))
        if all(part[0] == "{" or part == segment for part, segment in pairs):
            call.route, call.args = route, {part[1:-1]: segment for part, segment in pairs if part[0] == "{"}
            return


class Routes:
    def __init__(self, state: State) -> None:
        self._state = state
        self._nonces: dict[str, tuple[float, Any]] = {}

    def carry_out(self, call: Call) -> Any:
        """Gives the answer's body, or raises `ApiError`."""
        if not call.route:
            raise router.RouteNotImplemented(call.method, call.path)
        nonce = str(call.json["nonce"]) if _enforces_nonce(call) else None
        if nonce in self._nonces and call.arrived - self._nonces[nonce][0] < _NONCE_SECONDS:
            first = self._nonces[nonce][1]
            self._state.get_message(int(first["channel_id"]), int(first["id"]))  # 10008 if it was deleted.
            return first
        context = router.RequestContext(
            self._state, call.args, call.json, call.params, call.uploads, None, call.method, call.path
        )
        answer = _HANDLERS[call.method, call.route](context)
        if nonce:
            self._nonces[nonce] = call.arrived, answer
        if call.method != "GET" and isinstance(answer, dict):
            message = answer.get("resource", {}).get("message", answer)
            if "channel_id" in message and not call.route.startswith(EVENTS):
                call.written = self._state.messages[int(message["channel_id"])].get(int(message["id"]))
        return answer


def _enforces_nonce(call: Call) -> bool:
    return (call.method, call.route) == ("POST", POST_MESSAGE) and bool(call.json.get("enforce_nonce"))


_SIMCORDS: dict[tuple[str, str], Handler] = {
    (method, "/" + "/".join(parts)): handler
    for method, routes in router._ROUTES.items()
    for parts, handler in routes
}


def _post_message(context: router.RequestContext) -> Any:
    state = context.backend
    assert isinstance(state, State)
    channel = state.get_channel(context.int_arg("channel_id"))
    if channel.is_thread:
        context.require_channel_permissions(channel.id, "send_messages_in_threads")
        state.enter_thread(channel, state.bot_user.id)
    return _SIMCORDS["POST", POST_MESSAGE](context)


def _overwrite_commands(context: router.RequestContext) -> Any:
    """A bulk sync may not drop an Activity's entry point."""
    commands, wanted = context.backend.commands, context.json or []
    entry_points = {key: one for key, one in commands.get(None, {}).items() if one["type"] == ENTRY_POINT}
    if entry_points and not any(one.get("type") == ENTRY_POINT for one in wanted):
        raise ApiError(400, 50240, "A bulk update cannot remove the app's Entry Point command")
    assert isinstance(context.backend, State)
    if not context.backend.allows_user_installs and any(
        USER_INSTALL in (one.get("integration_types") or ()) for one in wanted
    ):
        raise ApiError(400, 50035, "The application does not support this installation context")
    context.json = [one for one in wanted if one.get("type") != ENTRY_POINT]
    _SIMCORDS["PUT", COMMANDS](context)
    commands[None] |= entry_points
    return list(commands[None].values())


def _application(context: router.RequestContext) -> Any:
    assert isinstance(context.backend, State)
    installs = [SERVER_INSTALL, *[USER_INSTALL] * context.backend.allows_user_installs]
    configs: dict[str, Any] = {str(install): {} for install in installs}
    return {**_SIMCORDS["GET", APPLICATION](context), "integration_types_config": configs}


def _edit_channel(context: router.RequestContext) -> Any:
    """A thread is edited by its maker or with Manage Threads, where simcord asks for Manage Channels."""
    state, changes = context.backend, context.body()
    channel = state.get_channel(context.int_arg("channel_id"))
    if not channel.is_thread:
        return _SIMCORDS["PATCH", "/channels/{channel_id}"](context)
    needs_moderator = channel.owner_id != state.bot_user.id or changes.get("locked")
    context.require_channel_permissions(channel.id, *["manage_threads"] * bool(needs_moderator))
    metadata = context.fields("archived", "locked", "auto_archive_duration", "invitable", ignore=("name",))
    state.edit_channel(channel.id, {"name": changes.get("name", channel.name)}, thread_metadata=metadata)
    return _SIMCORDS["GET", "/channels/{channel_id}"](context)


def _delete_channel(context: router.RequestContext) -> Any:
    """A thread is deleted only with Manage Threads, even by its maker."""
    if context.backend.get_channel(context.int_arg("channel_id")).is_thread:
        context.require_channel_permissions(context.int_arg("channel_id"), "manage_threads")
    return _SIMCORDS["DELETE", "/channels/{channel_id}"](context)


def _write_event(route: str, context: router.RequestContext) -> Any:
    """Create Events is enough for the bot's own events, where simcord asks for Manage Events."""
    state, guild_id = context.backend, context.int_arg("guild_id")
    event = state.get_scheduled_event(guild_id, context.int_arg("event_id")) if route == EVENT else None
    is_own = event is None or event.creator_id == state.bot_user.id
    context.require_guild_permissions(guild_id, "create_events" if is_own else "manage_events")
    start = (context.json or {}).get("scheduled_start_time")
    if start and datetime.fromisoformat(start) < datetime.fromisoformat(state.now_iso()):
        raise ApiError(400, 50035, "Cannot schedule event in the past")
    vars(context)["require_guild_permissions"] = lambda *names: None
    return _SIMCORDS[context.method, route](context)


def _answer_interaction(context: router.RequestContext) -> Any:
    data = context.body().get("data") or {}
    is_new_message = context.body()["type"] in (
        discord.InteractionResponseType.channel_message.value,
        discord.InteractionResponseType.deferred_channel_message.value,
    )
    if is_new_message and _must_be_private(context):
        context.json = {**context.body(), "data": _made_private(data)}
    return _SIMCORDS["POST", CALLBACK](context)


def _follow_up(context: router.RequestContext) -> Any:
    if _must_be_private(context):
        context.json = _made_private(context.body())
    return _SIMCORDS["POST", FOLLOW_UP](context)


def _must_be_private(context: router.RequestContext) -> bool:
    """Where a server lacks the app, it speaks in public only for those who may post and use such apps."""
    state = context.backend
    assert isinstance(state, State)
    interaction_id = state.interaction_tokens.get(context.args["token"], 0)
    if interaction_id not in state.user_install_interactions:
        return False
    interaction = state.interactions[interaction_id]
    channel = state.get_channel(interaction.channel_id)
    granted = state.permissions_in(channel, interaction.user_id)
    may_post = granted.send_messages_in_threads if channel.is_thread else granted.send_messages
    return interaction.guild_id is not None and not (granted.use_external_apps and may_post)


def _made_private(message: dict[str, Any]) -> dict[str, Any]:
    return {**message, "flags": (message.get("flags") or 0) | discord.MessageFlags.ephemeral.flag}


_HANDLERS: dict[tuple[str, str], Handler] = _SIMCORDS | {
    ("POST", POST_MESSAGE): _post_message,
    ("POST", CALLBACK): _answer_interaction,
    ("POST", FOLLOW_UP): _follow_up,
    ("GET", APPLICATION): _application,
    ("POST", EVENTS): partial(_write_event, EVENTS),
    ("PATCH", EVENT): partial(_write_event, EVENT),
    ("DELETE", EVENT): partial(_write_event, EVENT),
    ("PUT", COMMANDS): _overwrite_commands,
    ("PATCH", "/channels/{channel_id}"): _edit_channel,
    ("DELETE", "/channels/{channel_id}"): _delete_channel,
}


@lru_cache
def _routes_of_length(method: str, length: int) -> list[tuple[str, list[str]]]:
    routes = [route for verb, route in _HANDLERS if verb == method and route.count("/") == length]
    return [(route, route[1:].split("/")) for route in sorted(routes, key=lambda route: route.count("{"))]
