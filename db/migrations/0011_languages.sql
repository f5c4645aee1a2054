-- The language that a person has chosen in place of Discord's.
ALTER TABLE people ADD COLUMN language TEXT;
