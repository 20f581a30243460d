"""Playing in a browser, by what the page shows.

The clicks are made in the page, with no pointer: that is quick, and never counts as a double tap.
"""

from functools import partial

from tests.support.bounds import bounded

SMALL_PHONE = {"width": 320, "height": 568}
PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1440, "height": 900}

_PRELUDE = """
const find = (selector) => document.querySelector(selector);
const until = (selector) => new Promise((resolve, reject) => {
  const look = () => find(selector) && (watch.disconnect(), resolve(find(selector)));
  const watch = new MutationObserver(look);
  watch.observe(document, { subtree: true, childList: true, attributes: true });
  setTimeout(() => reject(new Error(`Never came: ${selector}`)), 30000);
  look();
});
const settled = async () => (await until("#table:not([data-phase=waiting])")).dataset.phase;
const moved = () => until(`#table:not([data-version="${find("#table").dataset.version}"])`);
const playCard = () => {
  const done = moved();
  const card = "button[data-card]:not([aria-disabled])";
  (find(`${card}:not(.lifeline, .unfit)`) ?? find(`${card}:not(.unfit)`) ?? find(card)).click();
  while (find("#question")) find("#question .answers button").click();
  return done;
};
"""


def _run(page, script):
    page.wait_for_load_state()
    return page.evaluate(f"async () => {{ {_PRELUDE} {script} }}")


def phase(page):
    return _run(page, 'return (await until("#table")).dataset.phase')


def version(page):
    return int(_run(page, 'return (await until("#table")).dataset.version'))


def cards(page):
    return page.eval_on_selector_all("button[data-card]", "all => all.map(b => b.dataset.card)")


def settled(page):
    """Waits until the table wants something of this player, and returns its phase."""
    return _run(page, "return settled()")


def play_card(page):
    """Plays a safe card, keeping the lifelines for last, and waits for the server's answer."""
    _run(page, "await playCard()")


def lift_cover(page):
    _run(page, '(await until("[data-action=lift]")).click(); await settled()')


def is_covered(page):
    """Waits for the next cover or the result. The play that ends a hand is drawn before either."""
    return _run(page, 'return (await until("[data-action=lift], .outcome")).matches("button")')


def next_hand(page):
    button = 'await until("[data-action=next-hand]:not([aria-disabled])")'
    _run(page, f"const button = {button}; const done = moved(); button.click(); await done")


def play_hand(page):
    _run(page, 'while (await settled() === "turn") await playCard()')


def play_match(page):
    play_hand(page)
    for _ in bounded():
        if phase(page) != "hand-over":
            break
        next_hand(page)
        play_hand(page)


_TAP = """([x, y, time]) => {
  const tap = new MouseEvent("click", { clientX: x, clientY: y, detail: 1, bubbles: true });
  Object.defineProperty(tap, "timeStamp", { value: time - performance.timeOrigin });
  const under = document.elementFromPoint(x, y).closest("button");
  let outcome = "ignored";
  under.addEventListener("click", () => (outcome = "taken"), { once: true });
  under.dispatchEvent(tap);
  return `${outcome} by ${under.dataset.action ?? under.id}`;
}"""


def taps(page, selector, *delays, spots=None):
    """A tap for each delay, stamped with it, so that a slow machine can't stretch the time.

    Each is a function that says what came of it. They land in the middle of what `selector` is
    now, or at `spots`, which count down from its bottom edge.
    """
    page.locator(selector).scroll_into_view_if_needed()
    box, now = page.locator(selector).bounding_box(), page.evaluate("Date.now()")
    x, bottom = box["x"] + box["width"] / 2, box["y"] + box["height"]
    spots = spots or [-box["height"] / 2] * len(delays)
    return [
        partial(page.evaluate, _TAP, [x, bottom + down, now + delay])
        for delay, down in zip(delays, spots, strict=True)
    ]
