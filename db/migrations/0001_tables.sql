-- Types and statements here are those that SQLite and PostgreSQL share.
-- A table comes after those that it refers to, since copies are made in this order.

CREATE TABLE tables (
    id            TEXT PRIMARY KEY,
    game          TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    guild_id      BIGINT NOT NULL,
    channel_id    BIGINT NOT NULL,
    is_exclusive  BOOLEAN NOT NULL,
    is_live       BOOLEAN NOT NULL,
    revision      INTEGER NOT NULL,
    data          TEXT NOT NULL
);
CREATE UNIQUE INDEX one_live_table_a_channel ON tables (channel_id) WHERE is_live AND is_exclusive;
CREATE INDEX live_tables ON tables (id) WHERE is_live;
CREATE INDEX tables_of_a_server ON tables (guild_id);

CREATE TABLE actions (
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    seat     INTEGER,
    text     TEXT NOT NULL,
    at_ms    BIGINT NOT NULL,
    by_timer BOOLEAN NOT NULL,
    PRIMARY KEY (table_id, number)
);

-- A row for each person at a game that has ended.
CREATE TABLE results (
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    seat     INTEGER NOT NULL,
    user_id  BIGINT NOT NULL,
    place    INTEGER,
    guild_id BIGINT NOT NULL,
    game     TEXT NOT NULL,
    tally    TEXT NOT NULL,
    ended_at BIGINT NOT NULL,
    rating   INTEGER,
    PRIMARY KEY (table_id, seat)
);
CREATE INDEX results_of_a_person ON results (user_id, guild_id, game, ended_at);

CREATE TABLE standings (
    user_id  BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    game     TEXT NOT NULL,
    name     TEXT NOT NULL,
    mu       DOUBLE PRECISION NOT NULL,
    sigma    DOUBLE PRECISION NOT NULL,
    rating   INTEGER NOT NULL,
    games    INTEGER NOT NULL,
    wins     INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, game)
);
CREATE INDEX leaderboards ON standings (guild_id, game, rating DESC, user_id);

CREATE TABLE records (
    game     TEXT NOT NULL,
    user_id  BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    name     TEXT NOT NULL,
    time_ms  BIGINT NOT NULL,
    PRIMARY KEY (game, user_id, guild_id)
);
CREATE INDEX records_of_a_server ON records (game, guild_id, time_ms);

-- A streak is the person's, so it outlives the table and the server where it was played.
CREATE TABLE dailies (
    user_id   BIGINT NOT NULL,
    day       INTEGER NOT NULL,
    table_id  TEXT NOT NULL,
    game      TEXT NOT NULL,
    is_solved BOOLEAN NOT NULL,
    time_ms   BIGINT,
    PRIMARY KEY (user_id, day)
);

CREATE TABLE nights (
    id         TEXT PRIMARY KEY,
    guild_id   BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    is_live    BOOLEAN NOT NULL,
    revision   INTEGER NOT NULL,
    data       TEXT NOT NULL
);
CREATE UNIQUE INDEX one_live_night_a_channel ON nights (channel_id) WHERE is_live;

-- The owner is a table or a night.
CREATE TABLE messages (
    owner_id   TEXT NOT NULL,
    slot       TEXT NOT NULL,
    channel_id BIGINT,
    message_id BIGINT,
    page       INTEGER,
    token      TEXT,
    expires    BIGINT,
    draft      TEXT,
    PRIMARY KEY (owner_id, slot)
);

CREATE TABLE people (
    user_id       BIGINT PRIMARY KEY,
    dm_channel_id BIGINT,
    is_quiet      BOOLEAN NOT NULL
);

CREATE TABLE servers (
    guild_id BIGINT PRIMARY KEY,
    settings TEXT,
    left_at  BIGINT
);

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
