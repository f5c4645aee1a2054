"""The pictures of Pebbles."""
