"""A scheduled game night: its sign-ups, its check-in and its start, once or every week."""
