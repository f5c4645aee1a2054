"""What people do with their own data."""


async def erase(club, person):
    """Gives what they are told."""
    await club.slash(person, "my-data")
    for label in ("Erase it", "Yes, erase it"):
        await club.click(person, label, club.private(person))
    return club.told(person)


async def is_all_gone(club, person):
    """Whether no row of the database holds their id."""
    read = club.bot.store.database.read
    names = await read("SELECT name FROM sqlite_master WHERE type = 'table'")
    rows = [tuple(row) for (name,) in names for row in await read(f"SELECT * FROM {name}")]
    return str(person.id) not in str(rows)
