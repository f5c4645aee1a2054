-- The person wants text in place of pictures.
ALTER TABLE people ADD COLUMN is_text_reader BOOLEAN NOT NULL DEFAULT FALSE;
-- The try was a race, and its cards were read as text.
ALTER TABLE dailies ADD COLUMN is_by_text BOOLEAN NOT NULL DEFAULT FALSE;
