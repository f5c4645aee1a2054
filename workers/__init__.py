"""Worker processes, for all that would hold up the event loop: pictures, computer players, slow jobs."""
