"""Views to pictures and alt text: one module a game, on the shared `kit`."""
