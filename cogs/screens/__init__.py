"""What messages say. Everything here is a pure function from a table to a `Screen`."""
