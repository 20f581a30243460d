"""`manage.py`, with deals and bots that follow the running test's seed.

Each test empties the database, so it finds no puzzles ahead of need, and keeps no content types.
"""

import django
from django.conf import settings
from django.core.signals import request_started

from config.cli import main
from game.matches import chance, signals
from tests.languages import made_up
from tests.support.chance import FollowedSeed

django.setup()

from django.contrib.contenttypes.models import ContentType  # noqa: E402

from game.puzzles import receivers, supply  # noqa: E402

chance.source = FollowedSeed()
supply.prepare = lambda: None
signals.tidying.disconnect(receivers.keep_days_ready)
request_started.connect(lambda **_: ContentType.objects.clear_cache(), weak=False)
made_up.install(settings)
if __name__ == "__main__":  # and not in the child that runs the background tasks
    main()
