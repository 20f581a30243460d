// The server sends frames as fast as they happen. They are shown here, one at a time.

import { redraw } from "../live/morph.js";

const stage = document.getElementById("stage");
const queue = [];
let delay = 0;
let shownAt = 0;
let timer;

export const table = () => document.getElementById("table");
export const currentDelay = () => delay;

export function setDelay(milliseconds) {
  delay = milliseconds;
  showDue();
}

/** A `whole` frame is the present table, for a new socket: nothing before it matters. */
export function receive(frame) {
  if (frame.whole) queue.length = 0;
  const replaced = queue[queue.length - 1]?.version === frame.version ? queue.pop() : null;
  queue.push({ ...frame, paced: replaced?.paced ?? (frame.paced && !frame.whole) });
  showDue();
}

/** Takes the table away, for a room's lobby. */
export function clear() {
  queue.length = 0;
  if (table()) redraw(table(), '<div id="no-table" hidden></div>');
}

function showDue() {
  clearTimeout(timer);
  while (queue.length) {
    // A hidden tab's timers are throttled, so it keeps up instead.
    const waits = queue[0].paced && isNew(queue[0]) && !document.hidden;
    const wait = waits ? shownAt + delay - performance.now() : 0;
    if (wait > 0) {
      timer = setTimeout(showDue, wait);
      return;
    }
    draw(queue.shift());
  }
}

function isNew(frame) {
  const shown = table()?.dataset;
  return Number(shown?.match) !== frame.match || Number(shown.version) !== frame.version;
}

function draw(frame) {
  const fresh = isNew(frame);
  // Redrawing an unchanged table would pull the cards from under a finger.
  if (fresh || frame.digest !== stage.dataset.digest) {
    redraw(table() ?? document.getElementById("no-table"), frame.html);
    stage.dataset.digest = frame.digest;
  }
  if (fresh) shownAt = performance.now();
  document.dispatchEvent(new CustomEvent("frame", { detail: { ...frame, fresh } }));
}

document.addEventListener("visibilitychange", showDue);
