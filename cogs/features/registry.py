"""The features that the bot loads."""

from cogs.features.daily import Daily
from cogs.features.feature import Feature
from cogs.features.getting_in import GettingIn
from cogs.features.house import House
from cogs.features.night import GameNight
from cogs.features.peers import Peers
from cogs.features.privacy import Privacy
from cogs.features.replays import Replays
from cogs.features.servers import Servers
from cogs.features.standing import StandingCommands

FEATURES: tuple[type[Feature], ...] = (
    Daily,
    GameNight,
    GettingIn,
    House,
    Peers,
    Privacy,
    Replays,
    Servers,
    StandingCommands,
)
