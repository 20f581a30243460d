"""The web process. Its threads start here, so that `runserver` has them too."""

from channels.routing import ProtocolTypeRouter
from django.conf import settings
from django.core.asgi import get_asgi_application

pages = get_asgi_application()  # sets Django up, so the imports of our models come after it

from config import one_process  # noqa: E402
from game import bots, sweeper  # noqa: E402
from game.consumers.routing import sockets  # noqa: E402

application = ProtocolTypeRouter({"http": pages, "websocket": sockets})

bots.warm_up()
sweeper.start()
if not settings.REDIS_URL:
    one_process.start_worker()
