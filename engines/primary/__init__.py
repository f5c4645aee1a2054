"""Primary, a duel of triangles by Fernanda de Uriarte and Manuel Harari."""
