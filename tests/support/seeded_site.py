"""`manage.py`, with deals and bots that follow the running test's seed.

It finds no puzzles ahead of need, since each test empties the database.
"""

import django
from django.conf import settings

from config.cli import main
from game.matches import chance, signals
from tests.languages import made_up
from tests.support.chance import FollowedSeed

django.setup()

from game.puzzles import receivers, supply  # noqa: E402

chance.source = FollowedSeed()
supply.prepare = lambda: None
signals.tidying.disconnect(receivers.keep_days_ready)
made_up.install(settings)
if __name__ == "__main__":  # and not in the child that runs the background tasks
    main()
