"""Taking a lesson as a browser would."""

from game.learn.lessons import LESSONS


def move_for(key, number, *, right=True):
    exercise = LESSONS[key].exercises[number - 1]
    return next(move for move in exercise.view().plays() if exercise.is_answer(move) == right)


def play(client, key, number, *, right=True, headers=None):
    slot, value, _ = move_for(key, number, right=right)
    return client.post(f"/learn/{key}/{number}/", {"slot": slot, "value": value}, headers=headers)


def take(client, key):
    """Returns the last answer's page."""
    return [play(client, key, n + 1) for n in range(len(LESSONS[key].exercises))][-1]
