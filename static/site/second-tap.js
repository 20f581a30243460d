// A control that has just appeared or moved under a finger doesn't take that finger's next tap.
// After each tap this notes where the controls are, so no page has to say what it moves.

import { carry, takeCarried } from "./carry.js";

const SAME_SPOT_PX = 30;
const SECOND_TAP_MS = 600; // so soon after a tap, the finger still aims at what was there
const LOOK_MS = 100;
const LOOKS_TO_REACT = 3; // later, as on a slow network, it aims at what was there so many looks ago
const WATCH_MS = 3000;
const CONTROLS = "a, button, input, label, select, summary";

/** @typedef {Map<Element, {box: DOMRect, purpose: string | null}>} Look */
const carried = takeCarried("tap");
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
/** @type {{x: number, y: number, time: number} | null} At first, the tap that led to this page, if one did. */
let lastTap = document.referrer && arrival?.type === "navigate" ? carried : null;
/** @type {Look[]} At that tap, and since. */
let looks = [];
/** @type {{element: Element, top: number, height: number}[]} What that tap was in, and how it was scrolled. */
let scrollers = [];
/** @type {ReturnType<typeof setInterval> | undefined} */
let watch;

/** A redraw may keep an element and give it another job. @param {Element} control */
const purposeOf = (control) => control.getAttribute("data-card") ?? control.textContent;

/** @param {MouseEvent} tap */
const timeOf = (tap) => performance.timeOrigin + tap.timeStamp;

/** @param {DOMRect} box @param {MouseEvent} tap */
const holds = (box, { clientX: x, clientY: y }) =>
  box.width > 0 && box.left - 1 <= x && x <= box.right + 1 && box.top - 1 <= y && y <= box.bottom + 1;

/** @returns {Look} */
function look() {
  const shown = [...document.querySelectorAll(CONTROLS)].filter((it) => getComputedStyle(it).visibility === "visible");
  return new Map(shown.map((it) => [it, { box: it.getBoundingClientRect(), purpose: purposeOf(it) }]));
}

/** A page that grows or shrinks may scroll by as much. Any further, and someone scrolled it to aim anew. */
const wasScrolled = () =>
  scrollers.some(({ element, top, height }) => Math.abs(element.scrollTop - top) > Math.abs(element.scrollHeight - height) + 1);

/** @param {MouseEvent} tap */
function isStray(tap) {
  const control = tap.target instanceof Element && tap.target.closest(CONTROLS);
  // A key's click has no place, and the one that a label passes to its field isn't on the field.
  if (!tap.detail || !control || !holds(control.getBoundingClientRect(), tap)) return false;
  if (!lastTap) return false;
  const apart = Math.hypot(tap.clientX - lastTap.x, tap.clientY - lastTap.y);
  const since = Math.abs(timeOf(tap) - lastTap.time);
  // On a new page every control is new, so only a finger that has hardly moved counts.
  if (!looks.length) return apart < SAME_SPOT_PX / 2 && since < SECOND_TAP_MS;
  if (apart > SAME_SPOT_PX || since > WATCH_MS || wasScrolled()) return false;
  const aimedAt = looks[since < SECOND_TAP_MS ? 0 : Math.max(0, looks.length - 1 - LOOKS_TO_REACT)].get(control);
  return !(aimedAt && holds(aimedAt.box, tap) && aimedAt.purpose === purposeOf(control));
}

/** @param {MouseEvent} tap */
function remember(tap) {
  lastTap = { x: tap.clientX, y: tap.clientY, time: timeOf(tap) };
  looks = [look()];
  scrollers = tap
    .composedPath()
    .flatMap((element) => (element instanceof Element ? { element, top: element.scrollTop, height: element.scrollHeight } : []));
  clearInterval(watch);
  watch = setInterval(() => looks.push(look()) > WATCH_MS / LOOK_MS && clearInterval(watch), LOOK_MS);
}

/** @param {MouseEvent} tap */
function guard(tap) {
  if (isStray(tap)) {
    tap.preventDefault();
    tap.stopImmediatePropagation();
  } else if (tap.type === "click" && tap.detail) remember(tap);
}

// A select opens, and a field takes the focus, before the click.
addEventListener("mousedown", guard, true);
addEventListener("click", guard, true);
addEventListener("pagehide", () => carry("tap", lastTap));
