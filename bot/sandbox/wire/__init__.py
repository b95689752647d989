"""The formats in which the supervisor, the warm process and a run talk to each other."""
