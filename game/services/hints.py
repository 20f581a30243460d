from game.services import Refused


def ask(match_id: int, version: int, player_id: int) -> None:
    raise Refused("The coach isn't here yet.")
