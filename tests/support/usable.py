"""What every page and state owes to every player."""

from axe_playwright_python.base import AXE_SCRIPT, AxeResults

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
VIOLATIONS = """async ([within, runOnly]) =>
    (await axe.run(within ?? document, { runOnly, resultTypes: ["violations"] })).violations"""
# A link within a sentence is exempt, as it is in WCAG.
SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, input, select, summary")]
    .map(it => it.matches("[type=radio], [type=checkbox]") && it.closest("label") || it)
    .filter(it => it.checkVisibility() && getComputedStyle(it).display !== "inline")
    .filter(it => Math.min(it.offsetWidth, it.offsetHeight) < 44)
    .map(it => it.outerHTML.slice(0, 120))"""


def assert_passes_axe(page, within=None):
    """`Axe.run` would load the script each time, and bring back all the rules that passed."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    violations = page.evaluate(VIOLATIONS, [within, WCAG])
    assert not violations, AxeResults({"violations": violations}).generate_report()


def assert_usable(page):
    assert_passes_axe(page)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
    assert page.evaluate(SMALL_TARGETS) == []
