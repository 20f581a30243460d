// Trying missed sums again. The dialog is put outside all that the socket redraws.

import { table } from "./frames.js";
import { carry, takeCarried } from "../site/carry.js";
import { words } from "../site/words.js";

/** @typedef {[sum: string, total: number, call: number]} Missed */

const DIGIT = /\p{Nd}/u;
/** @type {Set<number>} The calls that are put right, so that a child who is called away needn't start again. */
const solved = new Set(takeCarried("sums") ?? []);
addEventListener("pagehide", () => carry("sums", [...solved]));

/** Unicode has each script's digits in a row, from 0 to 9. @param {string} digit */
function digitValue(digit) {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero -= 1;
  return (code - zero) % 10;
}

/** Reads what `read_total` does in game/table/calling.py. @param {string} typed */
function readTotal(typed) {
  const plain = typed.normalize("NFKC").replace(/[\s\p{Cf}]/gu, "");
  const [, minus, digits] = plain.match(/^(?:\+|([-‐‑‒–—−ー]))?(\p{Nd}+)[.。]?$/u) ?? [];
  return digits ? Number([...digits].map(digitValue).join("")) * (minus ? -1 : 1) : null;
}

/** Asks each sum that isn't solved yet, until it is. @param {HTMLDialogElement} dialog @param {Missed[]} missed */
function ask(dialog, missed) {
  const part = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (dialog.querySelector(selector));
  const input = /** @type {HTMLInputElement} */ (part("input"));
  const left = missed.filter(([, , call]) => !solved.has(call));
  let wasWrong = false;

  function show(said = "") {
    part(".said").textContent = said;
    part(".progress").textContent = left.length
      ? words("sums-progress", { number: missed.length - left.length + 1, count: missed.length })
      : words("sums-done");
    part(".asking").hidden = !left.length;
    part("label").textContent = left.length ? `${left[0][0]} =` : "";
    input.value = "";
    input.setAttribute("aria-invalid", String(wasWrong));
    (left.length ? input : part("[method=dialog] button")).focus();
  }

  part(".asking").addEventListener("submit", (event) => {
    event.preventDefault();
    if (!input.value.trim()) return;
    const [sum, total, call] = left[0];
    const said = readTotal(input.value);
    const working = `${sum} = ${String(total).replace("-", "−")}`.replaceAll(" ", "\u00a0");
    if (said === null) return show(words("sums-no-number"));
    const reply = said === total ? "sums-right" : wasWrong ? "sums-answer" : "sums-wrong";
    wasWrong = said !== total;
    if (!wasWrong) {
      solved.add(call);
      left.shift();
    }
    show(words(reply, { working }));
  });
  // Wherever the focus is, a digit goes to the field.
  dialog.addEventListener("keydown", ({ key }) => /^(\p{Nd}|-|Backspace)$/u.test(key) && input.focus());
  show();
}

/** @param {HTMLElement} button */
function open(button) {
  /** @type {Missed[]} */
  const missed = JSON.parse(button.dataset.missed ?? "[]");
  const calls = missed.map(([, , call]) => call);
  if (calls.every((call) => solved.has(call))) for (const call of calls) solved.delete(call);
  const { content } = /** @type {HTMLTemplateElement} */ (button.nextElementSibling);
  const dialog = /** @type {HTMLDialogElement} */ (document.importNode(content, true).firstElementChild);
  const match = table()?.dataset.match;

  function closeForPlay() {
    const now = table()?.dataset;
    if (now?.match !== match || now?.phase === "turn") dialog.close();
  }

  document.addEventListener("frame", closeForPlay);
  dialog.addEventListener("close", () => {
    document.removeEventListener("frame", closeForPlay);
    dialog.remove();
    // If its button is gone, focus.js finds what is wanted next.
    if (document.activeElement !== button) document.dispatchEvent(new CustomEvent("redrawn", { detail: dialog }));
  });
  document.getElementById("stage")?.append(dialog);
  dialog.showModal();
  ask(dialog, missed);
}

document.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLElement && target.dataset.missed && !document.getElementById("missed-sums")) open(target);
});
