"""Bots against bots, on the real engine, to measure them. The site never loads this."""
