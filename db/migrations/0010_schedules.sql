-- A game night that is set for later, once or every week, with its sign-ups.
CREATE TABLE schedules (
    id         TEXT PRIMARY KEY,
    guild_id   BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    is_live    BOOLEAN NOT NULL,
    revision   INTEGER NOT NULL,
    data       TEXT NOT NULL
);
CREATE UNIQUE INDEX one_live_schedule_a_channel ON schedules (channel_id) WHERE is_live;
