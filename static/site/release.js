// A page that meets another release of the site reloads, at a moment that loses no tap and
// nothing typed. Two releases may run side by side, so it remembers what it has reloaded for.

import { keepTyped } from "../languages/typed.js";
import { carry, takeCarried } from "./carry.js";

const MOST_RELOADS = 2; // for one release: the second, in case the first brought the old page again
const AFTER_A_TAP_MS = 700;
const AMID_SOMETHING_MS = 10000;
const LOOK_MS = 100;
const RETRY_MS = 2000;
const PATIENCE_MS = 8000;

export const release = document.body.dataset.release ?? "";
/** @type {{from: string, to: string}[]} Those that led to this page. */
const reloads = takeCarried("reloads") ?? [];
/** @type {Set<Element>} */
const changed = new Set(document.querySelectorAll("[aria-invalid]"));
/** @type {(() => unknown)[]} A dialog wouldn't open again, so what is typed in one is waited for. */
const holds = [() => [...changed].some((field) => field.matches("dialog[open] *"))];
/** @type {Event | undefined} */
let lastTouch;
let reloading = false;

/** @param {string | null} found @returns {found is string} */
export const isOther = (found) => Boolean(found) && found !== release;

/** Whether the page has yet to reload to that release or from it. @param {string} other */
export const isNew = (other) => !reloads.some(({ from, to }) => other === from || other === to);

/** Whether one more reload is allowed, and would bring another page. @param {string} other */
export async function isWorthReloading(other) {
  if (reloads.filter(({ to }) => to === other).length >= MOST_RELOADS) return false;
  return isOther(await releaseAt(location.href));
}

/** No reload comes while that is true. @param {() => unknown} isUnfinished */
export const holdReloadWhile = (isUnfinished) => holds.push(isUnfinished);

/** @param {string} other */
export async function reloadFor(other) {
  if (reloading) return;
  reloading = true;
  addEventListener("pagehide", () => {
    carry("reloads", [...reloads, { from: release, to: other }]);
    keepTyped([...changed].filter((field) => field.isConnected));
  });
  for (;;) {
    await until(isQuiet);
    await releaseAt("/robots.txt"); // or a proxy's error page could take this one's place for good
    if (!isQuiet()) continue;
    document.dispatchEvent(new Event("reloading"));
    if ("posted" in document.body.dataset) location.replace(location.pathname + location.search);
    else location.reload();
    await until(isHeld); // this page works on until the new one comes
    window.stop();
  }
}

const isHeld = () => holds.some((isUnfinished) => isUnfinished());

function isQuiet() {
  if (isHeld()) return false;
  return !lastTouch || performance.now() - lastTouch.timeStamp > (isAmidSomething(lastTouch) ? AMID_SOMETHING_MS : AFTER_A_TAP_MS);
}

/** Pressing, typing, reading a dialog, or on the way to another page. @param {Event} touch */
function isAmidSomething(touch) {
  if (touch.type === "pointerdown" || touch instanceof InputEvent || document.querySelector("dialog[open]")) return true;
  const leaves = touch.type === "submit" ? "form:not([method=dialog])" : "a[href]";
  return !touch.defaultPrevented && touch.target instanceof Element && touch.target.closest(leaves);
}

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @param {() => boolean} isSo */
async function until(isSo) {
  while (!isSo()) await pause(LOOK_MS);
}

/** Asks until the site answers. @param {string} address */
async function releaseAt(address) {
  for (;;) {
    const asking = fetch(address, { method: "HEAD", cache: "no-store" }).catch(() => null);
    const reply = await Promise.race([asking, pause(PATIENCE_MS)]);
    if (reply instanceof Response && reply.status < 500) return reply.headers.get("X-Release");
    await pause(RETRY_MS);
  }
}

/** @param {Event} touch */
function note(touch) {
  lastTouch = touch;
  const field = /** @type {HTMLInputElement} */ (touch.target);
  // A switch or a list that is in no form has acted at once.
  if (touch.type === "input" && (field.form || touch instanceof InputEvent)) changed.add(field);
}

for (const type of ["pointerdown", "pointerup", "pointercancel", "click", "keydown", "input", "submit"]) {
  addEventListener(type, note, true);
}

addEventListener("htmx:beforeOnLoad", (event) => {
  const found = /** @type {CustomEvent} */ (event).detail.xhr.getResponseHeader("X-Release");
  if (!isOther(found) || !isNew(found)) return;
  event.preventDefault();
  reloadFor(found);
});
