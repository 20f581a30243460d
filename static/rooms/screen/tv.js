// Picking a code with a remote: the arrows move over the letters, and Enter takes one.

import { isComposing } from "../../site/keys.js";

const LENGTH = 6;
const field = document.getElementById("code");
const keys = [...document.querySelectorAll("#letters button")];
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function type(letter) {
  if (field.value.length >= LENGTH) field.value = ""; // a wrong code, come back
  field.value += letter;
  if (field.value.length === LENGTH) field.form.requestSubmit();
}

const erase = () => (field.value = field.value.slice(0, -1));

/** The key that lies next to this one, in that direction. */
function beside(key, [across, down]) {
  const from = key.getBoundingClientRect();
  const size = keys[0].offsetHeight / 2;
  const x = across > 0 ? from.right + size : from.left + (across < 0 ? -size : size);
  const y = from.top + size + down * 2.2 * size;
  return keys.find((other) => {
    const box = other.getBoundingClientRect();
    return box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
  });
}

for (const key of keys) if (key.value) key.addEventListener("click", () => type(key.value));
document.getElementById("erase").addEventListener("click", erase);

document.addEventListener("keydown", (event) => {
  if (isComposing(event) || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target === field && event.key === "ArrowDown") keys[0].focus();
  else if (!keys.includes(event.target)) return;
  else if (STEPS[event.key]) beside(event.target, STEPS[event.key])?.focus();
  else if (event.key === "Backspace") erase();
  else if (/^[a-z\d]$/i.test(event.key)) type(event.key.toUpperCase());
  else return;
  event.preventDefault();
});
