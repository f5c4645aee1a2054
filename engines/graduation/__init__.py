"""Graduation Photo Finish: a race to school and a scramble for the class photo."""
