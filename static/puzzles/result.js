// The day's result: sharing it, and the wait for the next.

import { shareLine } from "../site/share.js";
import { words } from "../site/words.js";

document.querySelector("[data-action=share]").addEventListener("click", shareLine);

const countdown = document.getElementById("countdown");
const { now } = document.querySelector("script[data-now]").dataset;
const midnight = new Date(now * 1000).setHours(24, 0, 0, 0);
const slow = now * 1000 - Date.now(); // this device's clock, against the site's

function count() {
  const left = Math.ceil((midnight - Date.now() - slow) / 60000);
  if (left <= 0) return location.reload();
  countdown.textContent = words("countdown", { hours: Math.floor(left / 60), minutes: left % 60 });
  setTimeout(count, 10000);
}

if (countdown) count();
