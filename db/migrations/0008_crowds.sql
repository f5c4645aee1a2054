CREATE TABLE crowds (
    id         TEXT PRIMARY KEY,
    guild_id   BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    is_live    BOOLEAN NOT NULL,
    revision   INTEGER NOT NULL,
    data       TEXT NOT NULL
);
CREATE UNIQUE INDEX one_live_crowd_a_channel ON crowds (channel_id) WHERE is_live;
