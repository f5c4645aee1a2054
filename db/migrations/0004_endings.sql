-- What a game's last message says of the ratings. Both are NULL where a result is not rated, and in format 1.
ALTER TABLE results ADD COLUMN rating_change INTEGER;
-- The most rated games that day, this one too, with any one of the others at the table.
ALTER TABLE results ADD COLUMN pair_games INTEGER;
-- The try closed because nobody was tapping.
ALTER TABLE dailies ADD COLUMN is_deserted BOOLEAN NOT NULL DEFAULT FALSE;
