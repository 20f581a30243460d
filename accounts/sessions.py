"""Django's sessions in the database, as SESSION_ENGINE."""

from django.contrib.sessions.backends import db


class SessionStore(db.SessionStore):
    """Takes a garbled cookie for none: Django would look it up, and PostgreSQL refuses a NUL."""

    def __init__(self, session_key: str | None = None) -> None:
        super().__init__(session_key if session_key and session_key.isalnum() else None)
