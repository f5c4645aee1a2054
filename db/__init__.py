"""Storage. `db.store` is the interface; `db.sqlite` serves it."""
