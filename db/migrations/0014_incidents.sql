-- That a person deserted a game, or that its host removed them. It outlasts their erasure, and goes after some days.
CREATE TABLE incidents (
    table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    user_id  BIGINT NOT NULL,
    kind     TEXT NOT NULL,
    guild_id BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    PRIMARY KEY (table_id, user_id, kind)
);
CREATE INDEX incidents_of_a_person ON incidents (user_id, guild_id);

INSERT INTO incidents (table_id, user_id, kind, guild_id, ended_at)
SELECT table_id, user_id, 'deserted', guild_id, ended_at FROM results WHERE is_deserted;
-- The column stays, unused, since SQLite before 3.35 cannot drop one.
UPDATE results SET is_deserted = FALSE WHERE is_deserted;
DROP INDEX desertions;
