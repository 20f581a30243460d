// A room on a person's own device.

import { copyLink } from "../site/copy-link.js";
import { words } from "../site/words.js";
import { redraw } from "../live/morph.js";
import { on } from "../live/socket.js";
import { clear, setDelay, table } from "../table/frames.js";
import { closeSheets } from "../table/input.js";
import { notify } from "../table/notice.js";
import { sound } from "../table/sound.js";
import { setTitle } from "../table/speech.js";
import "../table/stage.js";
import { isOn } from "../table/switches.js";
import "./clock.js";
import "./join.js";
import "./panel.js";
import "./reactions.js";
import "./you.js";

const byId = (id) => document.getElementById(id);
let leaving = false; // a form is on its way, and a reload would drop it
addEventListener("submit", (event) => (leaving ||= !event.defaultPrevented && event.target.method === "post"));

on("room", ({ match, delay, theme, alerts, entry, title }) => {
  if (entry !== byId("lobby").dataset.entry && !leaving) location.reload();
  const asked = document.querySelector("[data-action=allow]")?.value;
  redraw(byId("alerts"), alerts);
  if (document.querySelector(`[data-action=allow]:not([value="${asked}"])`)) nudge();
  setTitle(words("room-title", { title }));
  byId("stage").dataset.theme = theme;
  setDelay(delay);
  if (Number(match) !== Number(table()?.dataset.match ?? 0)) closeSheets();
  if (match) return;
  clear();
  byId("heading").textContent = words("lobby");
});
on("rules", ({ html }) => htmx.swap(byId("rules-in-force"), html, { swapStyle: "innerHTML" }));
on("announcement", ({ text }) => notify(text));

function nudge() {
  sound("turn");
  if (isOn("buzz") && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(60);
}

document.addEventListener("frame", ({ detail: frame }) => {
  if (frame.fresh && table().dataset.phase === "turn") nudge();
});

byId("copy").addEventListener("click", async () => notify(await copyLink(byId("link"))));
// The sharing API exists only over HTTPS, and friends on one Wi-Fi use plain HTTP.
byId("share").hidden = !navigator.share;
byId("share").addEventListener("click", () => {
  navigator.share({ title: words("room-share"), url: byId("link").value }).catch(() => {});
});
