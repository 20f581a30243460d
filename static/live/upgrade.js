// What a page does when its socket reaches another release, whose frames its scripts may not know.
// The first time, it reloads. If the two then run side by side, it looks for a socket of its own
// release, and reloads again only once that seems gone.

import { isNew, isWorthReloading, reloadFor } from "../site/release.js";

const LOOKS = 6;
// These hold at most a sentence, and stay the same in every release.
const PLAIN = ["heartbeat", "refused", "turned-away", "unsaved"];

let misses = 0; // sockets in a row that reached another release
let stuck = false; // no reload helps, and another release's table is better than none

/**
 * For one socket: says of each message whether the page may act on it.
 * @param {() => void} reconnect
 * @returns {(message: {type: string, release: string}) => boolean}
 */
export function gate(reconnect) {
  let other = "";

  async function lastResort() {
    const wasStuck = stuck;
    stuck = !(await isWorthReloading(other));
    if (!stuck) reloadFor(other);
    else if (!wasStuck) reconnect(); // for all that was withheld
  }

  return ({ type, release }) => {
    if (type === "other-release") {
      other = release;
      if (isNew(other)) {
        stuck = false;
        reloadFor(other);
      } else if (++misses < LOOKS) reconnect();
      else lastResort();
    } else if (!other) {
      misses = 0;
      stuck = false;
    } else if (stuck && type === "heartbeat") lastResort();
    return !other || stuck || PLAIN.includes(type);
  };
}
