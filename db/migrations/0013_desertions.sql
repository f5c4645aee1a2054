-- Each start reads the last days' desertions, which are few among all results.
CREATE INDEX desertions ON results (ended_at) WHERE is_deserted;
