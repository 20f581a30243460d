"""From an empty cache to the first playable card. Run with `-s` to see the figures."""

import pytest

BUDGET = 100_000  # bytes
MOST_ASSETS = 10
# Lighthouse's mobile profile: 1.6 Mbit/s down, 750 kbit/s up, 150 ms, and a quarter of the CPU.
SLOW_4G = {"latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
SWITCHES_ON = "Object.assign(localStorage, { count: 'on', practice: 'on', pace: 'relaxed' })"
WATCH = """
window.shifted = [];
const note = ({ sources }) => shifted.push(sources.map(({ node }) => node?.cloneNode().outerHTML));
new PerformanceObserver((list) => list.getEntries().forEach(note))
  .observe({ type: "layout-shift", buffered: true });
new MutationObserver(() => {
  if (document.querySelector(".ready [data-card]")) window.playableAt ??= performance.now();
}).observe(document, { subtree: true, attributes: true });
"""
AFTER_PAINT = """async () => {
  for (const frame of [1, 2]) await new Promise(requestAnimationFrame);
  const [paint] = performance.getEntriesByName("first-contentful-paint");
  return { shifted, ready: Math.round(window.playableAt ?? paint.startTime) };
}"""


@pytest.mark.parametrize(
    ("profile", "locale"),
    [("unthrottled", "es"), ("unthrottled", "zh-TW"), ("slow phone, switches on", "en")],
)
def test_a_first_visit_is_light_and_nothing_shifts(visit, profile, locale):
    page = visit(
        "about:blank", pace=None, is_mobile=True, locale=locale, reduced_motion="no-preference"
    )
    page.add_init_script(WATCH)
    devtools, sizes = page.context.new_cdp_session(page), []
    devtools.on("Network.loadingFinished", lambda it: sizes.append(it["encodedDataLength"]))
    devtools.on(
        "Network.requestWillBeSent",
        lambda it: sizes.append(it.get("redirectResponse", {}).get("encodedDataLength", 0)),
    )
    devtools.on(
        "Network.webSocketFrameReceived",
        lambda it: sizes.append(len(it["response"]["payloadData"].encode())),
    )
    asked = set()
    page.on("request", lambda request: asked.add(request.url.partition("#")[0]))
    devtools.send("Network.enable")
    if profile != "unthrottled":
        page.add_init_script(SWITCHES_ON)
        devtools.send("Network.emulateNetworkConditions", {"offline": False, **SLOW_4G})
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})

    page.goto("/", wait_until="networkidle")
    home, home_bytes = page.evaluate(AFTER_PAINT), sum(sizes)
    page.click("[data-action=play]")
    page.wait_for_selector("[data-card]:not([aria-disabled])")
    page.wait_for_load_state("networkidle")
    table = page.evaluate(AFTER_PAINT)

    print(
        f"\n{profile}, {locale}: {sum(sizes) / 1000:.1f} KB, {home_bytes / 1000:.1f} of it home;"
        f" home painted in {home['ready']} ms, a card playable {table['ready']} ms after Play"
    )
    assert 0 < home_bytes < sum(sizes) <= BUDGET
    # One more is the offline page's worker. It is blocked here, or it would hide the pages' sizes.
    assert len({url for url in asked if "/static/" in url}) < MOST_ASSETS
    assert home["shifted"] == table["shifted"] == []
