// What every table's page does, alone or in a room.

import { receive, table } from "./frames.js";
import "./input.js";
import { notify } from "./notice.js";
import { connect, on } from "./socket.js";

const offline = document.getElementById("offline");
const announcer = document.getElementById("announcer");

on("frame", receive);
on("refused", ({ text }) => notify(text));
on("offline", () => (offline.textContent ||= "You are offline. Reconnecting…"));
on("online", () => offline.replaceChildren());
on("turned-away", () => {
  // The page itself says why, and keeps nothing of the table.
  table()?.remove();
  location.reload();
});

document.addEventListener("frame", ({ detail: frame }) => {
  document.getElementById("heading").textContent = frame.heading;
  if (!frame.fresh) return;
  announcer.append(Object.assign(document.createElement("p"), { textContent: frame.sentence }));
  if (announcer.childElementCount > 20) announcer.firstElementChild.remove();
});

// A page that comes back from the browser's history must not show the cards that it left with.
addEventListener("pagehide", () => document.querySelector(".hand")?.replaceChildren());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

connect();
