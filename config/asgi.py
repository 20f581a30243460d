"""The web process. Its threads start here, so that `runserver` has them too."""

import gc
from typing import Any

import django
from channels.routing import ProtocolTypeRouter
from django.conf import settings
from django.urls import reverse

django.setup(set_prefix=False)  # the imports of our models come after it

from twisted.internet import reactor  # noqa: E402
from twisted.internet.defer import Deferred  # noqa: E402

from config.assets.serving import Assets  # noqa: E402
from config.http import files, release, threads  # noqa: E402
from config.http.charset import only_utf_8  # noqa: E402
from config.runtime import one_process  # noqa: E402
from game import bots, urls  # noqa: E402
from game.live.routing import socket_application  # noqa: E402
from game.matches import sweeper  # noqa: E402
from game.matches.background import ChildTask  # noqa: E402
from game.text import jinja  # noqa: E402

files.raise_limit()
release.current()  # now, since an upgrade changes the files under a running process
pages = threads.Pages()
application = ProtocolTypeRouter(
    {"http": Assets(only_utf_8(pages)), "websocket": socket_application(urls.sockets)}
)

# After a restart everyone comes back at once, and each of their threads would do this work too.
bots.warm_up()
reverse("home")
jinja.load_all()
gc.collect()
gc.freeze()  # a full collection over all that is loaded by now would hold up every table
# At the usual 700, each tap would start several collections. With many more, a full one would
# be so rare that closed sockets piled up. Frequent middle ones hold the tables up half as long.
gc.set_threshold(3000, 2, 32)

stops = [sweeper.start()]
if not settings.REDIS_URL:
    stops += one_process.start_workers(ChildTask)
on: Any = reactor.addSystemEventTrigger
on("before", "shutdown", lambda: Deferred.fromFuture(pages.close()))
for stop in stops:  # before Python's exit closes the thread pools that they hand work to
    on("after", "shutdown", stop)
