"""Graduation Photo Finish: a race to school and a forecast for the class photo."""
