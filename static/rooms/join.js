// Keeps the names in the join panel as the room has them. What was typed there stays.

import { redraw } from "../live/morph.js";
import { on } from "../live/socket.js";

on("room", (/** @type {{ join: Record<string, string> | null }} */ { join }) => {
  for (const [name, html] of Object.entries(join ?? {})) {
    const part = document.querySelector(`#join [data-part="${name}"]`);
    if (!part) continue;
    const fresh = /** @type {Element} */ (part.cloneNode());
    fresh.innerHTML = html;
    redraw(part, fresh.outerHTML);
  }
});
