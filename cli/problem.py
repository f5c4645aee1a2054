"""What stops a command."""


class Problem(Exception):
    """One sentence for the host, with the cause and the next step. It is printed without a traceback."""
