// A tournament or a class, on a player's device or the organiser's.

import { redraw } from "../live/morph.js";
import { on } from "../live/socket.js";
import { followRoom } from "../rooms/following.js";
import { act } from "../table/cards.js";
import "./grid.js";

/** @typedef {Parameters<typeof followRoom>[0] & { html: string, heading: string }} Panel */

on("panel", (/** @type {Panel} */ panel) => {
  redraw(document.getElementById("room"), panel.html);
  followRoom(panel, panel.heading);
});

document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement && target.id === "clock") act({ action: "clock", value: target.value });
});
