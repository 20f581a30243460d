"""The yardstick: a bare consumer that does one transaction and renders one template a message.

Every figure of CPU is compared with this one, so it and its template must never change.
It shares the site's Daphne, database and channel layer, and none of its code.
"""

import sys
from pathlib import Path

import django
from channels.generic.websocket import WebsocketConsumer
from django.db import connection, models, transaction
from django.template import Context, Engine

django.setup()

TEMPLATE = Engine(dirs=[str(Path(__file__).parent)]).get_template("baseline.html")
ROWS = [{"name": f"Row {number}", "value": number} for number in range(30)]


class Counter(models.Model):
    count = models.IntegerField(default=0)

    class Meta:
        app_label = "baseline"

    def __str__(self) -> str:
        return f"Counter {self.pk}"


class Bare(WebsocketConsumer):
    def connect(self) -> None:
        self.pk = Counter._default_manager.create().pk
        self.accept()

    def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        with transaction.atomic():
            counter = Counter._default_manager.select_for_update().get(pk=self.pk)
            counter.count += 1
            counter.save()
        self.send(TEMPLATE.render(Context({"counter": counter, "rows": ROWS})))


def main(port: int) -> None:
    from daphne.server import Server

    if Counter._meta.db_table not in connection.introspection.table_names():
        with connection.schema_editor() as editor:
            editor.create_model(Counter)
    connection.close()
    Server(
        Bare.as_asgi(),
        endpoints=[f"tcp:port={port}:interface=127.0.0.1"],
        ready_callable=lambda: print("The baseline is ready", flush=True),
    ).run()


if __name__ == "__main__":
    main(int(sys.argv[1]))
