import gzip
import json

from game.matches import outbox, turns
from game.profile import export
from tests.support.people import browser_of, download
from tests.support.tables import finish_hand, new_guest, start_level
from tests.support.visitor import Visitor


def test_the_site_streams_one_json_document_zipped_or_not(server):
    guest, played = new_guest(), []
    with outbox.muted():
        for _ in range(export.BATCH + 2):
            played.append(finish_hand(start_level(guest)).match.pk)
            turns.resign(played[-1], guest.pk)
    whole = download(browser_of(guest))
    assert [match["id"] for match in whole["matches"]] == played[::-1]

    cookie = {"Cookie": "; ".join(f"{name}={value}" for name, value in guest.cookies.items())}
    plain = Visitor(server).get("/profile/export/", cookie)
    zipped = Visitor(server).get("/profile/export/", cookie | {"Accept-Encoding": "gzip"})
    assert plain.headers["Transfer-Encoding"] == "chunked"
    assert zipped.headers["Content-Encoding"] == "gzip"
    assert json.loads(plain.body) == json.loads(gzip.decompress(zipped.body)) == whole
