"""Tools for people who write lessons: check them, draw their figures, start a new one."""
