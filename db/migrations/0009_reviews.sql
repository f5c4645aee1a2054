-- The review of a finished game, made when somebody first asks for it.
CREATE TABLE reviews (
    table_id TEXT PRIMARY KEY REFERENCES tables (id) ON DELETE CASCADE,
    data     TEXT NOT NULL
);
