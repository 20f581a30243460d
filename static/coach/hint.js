// The coach's hint: a note by your hand, and each play's risk on its card.

import { backOut } from "../table/cards.js";
import { table } from "../table/frames.js";
import { notify } from "../table/notice.js";
import { announce } from "../table/speech.js";
import { on, send } from "../live/socket.js";
import { keyOf } from "../site/keys.js";
import { words } from "../site/words.js";

const PATIENCE = 5000;
const button = document.querySelector("[data-action=hint]");
let timer;

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function mark({ text, best }) {
  const risk = make("span", { className: best ? "risk best" : "risk" }, text);
  if (best) {
    risk.setAttribute("role", "img");
    risk.setAttribute("aria-label", words("hint-best", { risk: text }));
  }
  return risk;
}

function wait(waiting) {
  clearTimeout(timer);
  button?.classList.toggle("thinking", waiting);
  if (!waiting) return;
  timer = setTimeout(() => {
    wait(false);
    notify(words("hint-late"));
  }, PATIENCE);
}

function close() {
  const note = document.getElementById("hint");
  if (note?.contains(document.activeElement)) button.focus();
  note?.remove();
}

/** The questions that a card will ask, and the one that it is asking. */
const questions = (card) => [
  ...[...card.querySelectorAll("template")].map((one) => one.content),
  ...(card.matches(".chosen") ? document.querySelectorAll("#question") : []),
];

function clear() {
  wait(false);
  close();
  for (const card of document.querySelectorAll("button[data-card]")) {
    for (const part of [card, ...questions(card)]) {
      for (const old of part.querySelectorAll(".risks, .risk")) old.remove();
    }
  }
}

on("hint", ({ version, title, why, legend, spoken, cards }) => {
  if (version !== Number(table().dataset.version)) return;
  // Only the choice of a value is small enough to share the table with the note.
  if (!document.querySelector("#question [data-value]")) backOut();
  clear();
  for (const { slot, marks, ...answers } of cards) {
    const card = document.querySelector(`button[data-slot="${slot}"]`);
    card.append(make("span", { className: "risks" }, ...marks.map(mark)));
    for (const question of questions(card)) {
      for (const answer of question.querySelectorAll(".answers button")) {
        const risk = answers.value[answer.dataset.value] ?? answers.target[answer.dataset.target];
        if (risk) answer.append(mark(risk));
      }
    }
  }
  const closer = make("button", { onclick: close }, "×");
  closer.setAttribute("aria-label", words("hint-close"));
  const lines = [make("b", {}, title), make("p", {}, why), make("small", {}, legend)];
  document.querySelector(".felt").append(make("div", { id: "hint", tabIndex: 0 }, ...lines, closer));
  announce(spoken);
  send({ action: "hint-shown", version }); // only now does it count
});

// The table's own input sends the message.
button?.addEventListener("click", () => wait(true));
addEventListener("keydown", (event) => keyOf(event) === "escape" && close());
// A question needs the note's place, and its answers show their risks.
document.addEventListener("question", () => document.getElementById("question") && close());
on("refused", () => wait(false));
on("offline", () => wait(false));
document.addEventListener("frame", ({ detail }) => detail.fresh && clear());
