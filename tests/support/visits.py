import json


def caught_up(visit):
    """The visit, with its `.first` messages, `.do(action)` and `.news()`, each by type."""

    def by_type(messages):
        return {message["type"]: message for message in messages}

    visit.first = by_type(visit.catch_up())
    visit.news = lambda: by_type(visit.catch_up())
    visit.do = lambda action, **fields: by_type(
        visit.receive(json.dumps({"action": action, **fields}))
    )
    return visit
