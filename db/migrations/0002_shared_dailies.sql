-- A daily result is shared once.
ALTER TABLE dailies ADD COLUMN is_shared BOOLEAN NOT NULL DEFAULT FALSE;
