"""A SQLite site's backups: making one, restoring one, and the one made before an upgrade."""
