-- Work that somebody was promised, until it is done. `data` is all that the kind needs to do it.
CREATE TABLE jobs (
    kind  TEXT NOT NULL,
    data  TEXT NOT NULL,
    shard INTEGER NOT NULL,
    PRIMARY KEY (kind, data)
);
