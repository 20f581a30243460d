import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from django.db import connection

from accounts import players
from game.matches.refusals import Refused


def race(attempt, threads=12):
    """Makes the attempt in many threads at once, and returns each result or refusal."""
    start, outcomes = threading.Barrier(threads), []

    def run():
        start.wait()
        try:
            outcomes.append(attempt())
        except Refused as refusal:
            outcomes.append(refusal)
        finally:
            connection.close()

    racers = [threading.Thread(target=run) for _ in range(threads)]
    for racer in racers:
        racer.start()
    for racer in racers:
        racer.join()
    assert len(outcomes) == threads
    return outcomes


def at_once(deeds):
    """Raises whatever a player would have met as a 500."""
    start = threading.Barrier(len(deeds))

    def do(deed):
        start.wait()
        try:
            with suppress(Refused, players.Erased):
                deed()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(deeds)) as threads:
        list(threads.map(do, deeds))
