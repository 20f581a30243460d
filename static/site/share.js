// Sharing a page's [data-share]. The page has #shared, and the words "copied" and "copy".

import { words } from "./words.js";

/**
 * The clipboard API exists only over HTTPS.
 * @param {HTMLElement} line
 * @param {string} text
 */
async function copyLine(line, text) {
  const copied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
  if (copied) return true;
  getSelection()?.selectAllChildren(line);
  return document.execCommand("copy");
}

/**
 * A phone's own sheet. Closing it is an answer too.
 * @param {string} text
 */
function openSheet(text) {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return false;
  return navigator.share({ text }).then(() => true, ({ name }) => name !== "NotAllowedError");
}

export async function shareLine() {
  const line = /** @type {HTMLElement} */ (document.querySelector("[data-share]"));
  const status = /** @type {HTMLElement} */ (document.getElementById("shared"));
  const text = line.dataset.share ?? "";
  if (!(await openSheet(text))) status.textContent = words((await copyLine(line, text)) ? "copied" : "copy");
}
