-- What Discord last said of a player in a server, for their taps in a DM. No row means no role, rank or timeout.
CREATE TABLE members (
    guild_id      BIGINT NOT NULL,
    user_id       BIGINT NOT NULL,
    role_ids      TEXT NOT NULL,
    authority     INTEGER NOT NULL,
    timeout_until BIGINT NOT NULL,
    seen_on_day   INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id)
);

-- What a server's moderators have put on a member.
CREATE TABLE restrictions (
    guild_id BIGINT NOT NULL,
    user_id  BIGINT NOT NULL,
    kind     TEXT NOT NULL,
    ends_at  BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id, kind)
);

-- The person walked off, and the timer took their seat.
ALTER TABLE results ADD COLUMN is_deserted BOOLEAN NOT NULL DEFAULT FALSE;
