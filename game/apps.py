from django.apps import AppConfig


class GameConfig(AppConfig):
    name = "game"

    def ready(self) -> None:
        from game.services import players  # noqa: F401 (it answers the accounts' signals)
