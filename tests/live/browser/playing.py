"""Playing in a browser, by what the page shows."""

from playwright.sync_api import expect

SMALL_PHONE = {"width": 320, "height": 568}
PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1440, "height": 900}
PLAYABLE = "button[data-card]:not([aria-disabled])"


def phase(page):
    return page.get_attribute("#table", "data-phase")


def version(page):
    return int(page.get_attribute("#table", "data-version"))


def cards(page):
    return page.eval_on_selector_all("button[data-card]", "all => all.map(b => b.dataset.card)")


def settled(page):
    """Waits until the table wants something of this player, and returns its phase."""
    page.wait_for_selector("#table:not([data-phase=waiting])")
    return phase(page)


def tap(page, selector):
    """Clicks without a pointer, which spares a test the wait between two taps on one spot."""
    page.locator(selector).first.dispatch_event("click")


def play_card(page, tap=tap):
    """Plays a safe card, keeping the lifelines for last, and waits for the server's answer."""
    before = version(page)
    for choice in (f"{PLAYABLE}:not(.lifeline, .unfit)", f"{PLAYABLE}:not(.unfit)", PLAYABLE):
        if page.locator(choice).count():
            tap(page, choice)
            break
    while page.locator("#question").count():
        tap(page, "#question .answers button")
    expect(page.locator("#table")).not_to_have_attribute("data-version", str(before))


def next_hand(page, tap=tap):
    before = version(page)
    page.wait_for_selector("[data-action=next-hand]:not([aria-disabled])")
    tap(page, "[data-action=next-hand]")
    expect(page.locator("#table")).not_to_have_attribute("data-version", str(before))


def play_hand(page, tap=tap):
    while settled(page) == "turn":
        play_card(page, tap)


def play_match(page, tap=tap):
    play_hand(page, tap)
    while phase(page) == "hand-over":
        next_hand(page, tap)
        play_hand(page, tap)
