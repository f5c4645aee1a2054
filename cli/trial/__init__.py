"""`parlour doctor --channel`: a trial of what Parlour assumes of Discord, in a real channel."""
