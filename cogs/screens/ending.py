"""What a game's messages say once it is over, and what they offer next."""

from discord import ButtonStyle

from cogs.screens.ids import Verb, control_id
from cogs.screens.night import solo_button
from cogs.screens.presenter import AnyPresenter, Scene
from cogs.screens.screen import Button, Row
from cogs.screens.text import bold_name, lines, listing, small
from db.standings import ResultKind
from engines.contract import Ranks
from tables.game_record import seed_hash
from tables.model import AnyTable, Ending
from tables.results import kind_of_result

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_ENDINGS = {
    Ending.STOPPED: "The game was stopped. Nobody wins.",
    Ending.DESERTED: "Nobody was playing any more, so the table closed.",
    Ending.PLACE_GONE: "The table's channel is gone, so the game is over.",
}
_TALLIES = {
    ResultKind.RATED: "📈 Rated: see `/leaderboard`.",
    ResultKind.COMPUTERS: "Not rated, since a computer played.",
    ResultKind.HINTS: "Not rated, since hints were on.",
    ResultKind.STOPPED: "Not rated, since it ended early.",
}


def ending_text(table: AnyTable, presenter: AnyPresenter, scene: Scene[object]) -> str:
    assert table.ending is not None
    result = _result(table, presenter, scene, table.ranks) if table.ranks else _ENDINGS[table.ending]
    return lines(result, small(_TALLIES.get(kind_of_result(table), "")), seed_line(table))


def seed_line(table: AnyTable) -> str:
    """Its hash for the first round, and the seed itself at the end: so the deal cannot have been changed."""
    seed = table.started.seed
    if not table.live:
        return small(f"🔓 Seed `{seed}`, hash `{seed_hash(seed)}`")
    return small(f"🔒 Seed's hash `{seed_hash(seed)}`" if table.prompt.turn < len(table.players) else "")


def afterwards(table: AnyTable) -> Row:
    if table.night is None:
        return again_button(table, "Rematch"), replay_button(table)
    link = f"https://discord.com/channels/{table.place.guild_id}/{table.night.channel_id}"
    return Button("Scoreboard", url=link), replay_button(table), solo_button()


def replay_button(table: AnyTable) -> Button:
    return Button("Replay", control_id(table.id, Verb.REPLAY), emoji="🎞️")


def again_button(table: AnyTable, label: str) -> Button:
    return Button(label, control_id(table.id, Verb.REMATCH), ButtonStyle.success, "🔁")


def _result(table: AnyTable, presenter: AnyPresenter, scene: Scene[object], ranks: Ranks) -> str:
    winners = [bold_name(name) for name, rank in zip(scene.names, ranks, strict=True) if rank == 1]
    headline = f"{winners[0]} wins!" if len(winners) == 1 else f"{listing(winners)} share the win!"
    return lines(
        _cut_short(table),
        f"### {presenter.headline(scene) or f'🏆 {headline}'}",
        *(
            f"{_MEDALS.get(ranks[seat], '▫️')} {bold_name(scene.names[seat])} · "
            + ("resigned" if table.players[seat].resigned else presenter.result_line(scene, seat))
            for seat in sorted(range(len(ranks)), key=ranks.__getitem__)
        ),
    )


def _cut_short(table: AnyTable) -> str:
    if table.ending is not Ending.TIME_UP or table.night is None:
        return ""
    in_time = table.started.clock(table.saved_at) < table.night.cap
    return f"""{"🌙 The night has moved on." if in_time else "⏰ Time's up!"} The game counts as it stands."""
