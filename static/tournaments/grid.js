// The teacher's grid: notes, a tap anywhere on a row, and printing.

import { on } from "../live/socket.js";
import { act } from "../table/cards.js";

/** @param {HTMLInputElement} field */
function save(field) {
  act({ action: "note", member: field.closest("tr")?.dataset.pupil, note: field.value });
}

const notes = () => /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll("[name=note]")]);

document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.name === "note") save(target);
});

// Those typed while the network was away.
on("online", () => {
  for (const field of notes()) if (field.value !== field.defaultValue) save(field);
});

// Enter goes on to the next child.
document.addEventListener("keydown", ({ key, target, isComposing }) => {
  if (key !== "Enter" || isComposing || !(target instanceof HTMLInputElement) || target.name !== "note") return;
  const all = notes();
  target.blur();
  all[all.indexOf(target) + 1]?.focus();
});

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element) || target.closest("button, input")) return;
  const member = target.closest("[data-pupil]")?.getAttribute("data-pupil");
  if (member) act({ action: "misses", member });
});

document.getElementById("print")?.addEventListener("click", () => print());
