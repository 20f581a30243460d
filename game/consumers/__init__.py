"""The websocket doors. A `Visit` is what one socket has seen; `VisitConsumer` carries it."""
