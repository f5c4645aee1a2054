-- The person wants a DM when it is their turn in a slow game.
ALTER TABLE people ADD COLUMN is_told_by_dm BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE people ADD COLUMN is_refusing_challenges BOOLEAN NOT NULL DEFAULT FALSE;

-- Those whose challenge a person has lately left unaccepted, and those whose challenges they refuse.
CREATE TABLE challengers (
    user_id       BIGINT NOT NULL,
    challenger_id BIGINT NOT NULL,
    name          TEXT NOT NULL,
    asked_at      BIGINT NOT NULL,
    is_pinged     BOOLEAN NOT NULL,
    is_refused    BOOLEAN NOT NULL,
    PRIMARY KEY (user_id, challenger_id)
);
CREATE INDEX challenges_of_a_person ON challengers (challenger_id);
