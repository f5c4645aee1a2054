"""`parlour bench chaos`: whole games through the real bot, while all that can fail does."""
