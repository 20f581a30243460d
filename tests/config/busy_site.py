"""`manage.py`, with experts and a sweeper that never run out of work, and a slow page."""

import time

import django

from config.cli import main

django.setup()

from django.core.signals import request_started  # noqa: E402

from game.matches import deadlines, experts, outbox  # noqa: E402


def queue_a_move(*_):
    outbox.queue("game.tasks.expert_move", 1, 1)


def move(*_):
    print("An expert moves", flush=True)
    queue_a_move()


def dawdle(**_):
    print("A page has begun", flush=True)
    time.sleep(2)


experts.move, deadlines.sweep = move, queue_a_move
request_started.connect(dawdle)
if __name__ == "__main__":  # and not in the child that runs the background tasks
    main()
