// When a redraw takes away what had the focus, the focus goes to whatever is wanted next.

import { table } from "./frames.js";

const WANTED = [
  "#onward",
  "#review",
  ".cover", // not the button that lifts it, which a second Enter would press
  "button[data-card]:not([aria-disabled])",
  "button[data-card]",
  "#table",
  "#room",
];

const isGone = (element) => !element.isConnected || element.closest("[inert]");

document.addEventListener("redrawn", ({ detail: focused }) => {
  const hidden = focused.closest("#lobby") && !focused.offsetParent;
  if (!isGone(focused) && !hidden && focused !== table()) return;
  const lobbyOpen = document.querySelector("#room-toggle[aria-expanded=true]");
  const choices = lobbyOpen ? ["#room"] : WANTED;
  choices.map((one) => document.querySelector(one)).find((one) => one && !isGone(one))?.focus({ preventScroll: true });
});
