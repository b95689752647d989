"""The report that an admin gets in private."""
