"""The admin. Settings import this package before any model exists, so `apps` loads the rest."""
