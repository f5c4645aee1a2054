"""Figure's pictures: a card face down, face up and with its answers, and the cover."""
