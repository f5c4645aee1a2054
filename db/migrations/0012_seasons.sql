-- A season's table is worked out from `results`. Only its champion is stored, once it is over.
CREATE INDEX results_of_a_season ON results (guild_id, ended_at);
CREATE TABLE champions (
    guild_id  BIGINT NOT NULL,
    begins_at BIGINT NOT NULL,
    ends_at   BIGINT NOT NULL,
    user_id   BIGINT NOT NULL,
    points    INTEGER NOT NULL,
    games     INTEGER NOT NULL,
    PRIMARY KEY (guild_id, begins_at)
);

-- The servers in which a person has asked for a day's puzzle.
CREATE TABLE daily_servers (
    guild_id BIGINT NOT NULL,
    day      INTEGER NOT NULL,
    user_id  BIGINT NOT NULL,
    PRIMARY KEY (guild_id, day, user_id)
);

-- A server's latest post of each kind that is made once a day or a month.
CREATE TABLE timed_posts (
    guild_id   BIGINT NOT NULL,
    kind       TEXT NOT NULL,
    period     INTEGER NOT NULL,
    channel_id BIGINT,
    tried_at   BIGINT NOT NULL,
    is_done    BOOLEAN NOT NULL,
    PRIMARY KEY (guild_id, kind)
);
