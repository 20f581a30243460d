from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from config.celery import app
from game import bots


class Command(BaseCommand):
    help = "Runs a Celery worker for the experts' moves."

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError("REDIS_URL is not set. Without it, `serve` runs its own worker.")
        bots.warm_up()
        app.worker_main(["worker", "--pool=threads", "--loglevel=WARNING"])
