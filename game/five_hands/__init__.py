"""Five hands against three bots, and a link that deals a friend the same cards."""
