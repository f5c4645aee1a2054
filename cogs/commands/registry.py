"""The features that the bot loads."""

from cogs.commands.daily import Daily
from cogs.commands.feature import Feature
from cogs.commands.night import GameNight
from cogs.commands.play import PlayCommands
from cogs.commands.privacy import Privacy
from cogs.commands.ratings import RatingCommands
from cogs.commands.replays import Replays
from cogs.commands.settings import SettingsCommands
from cogs.events.servers import Servers
from cogs.events.shards import ShardEvents

FEATURES: tuple[type[Feature], ...] = (
    Daily,
    GameNight,
    PlayCommands,
    SettingsCommands,
    ShardEvents,
    Privacy,
    Replays,
    Servers,
    RatingCommands,
)
