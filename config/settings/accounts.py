"""Who plays: users, sign-in and mail."""

AUTH_USER_MODEL = "accounts.User"
