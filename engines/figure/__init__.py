"""Figure, a race of observation by Andrey Kolupaev and Natela Manushakian."""
