"""The only wiring: settings are read once and passed down from here."""
