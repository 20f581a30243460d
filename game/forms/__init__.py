"""What people type and choose, checked and turned into the game's own values."""
