// The table in words: for a screen reader, for the keys that ask, and for a background tab.

import { table } from "./frames.js";
import "./old-names.js";
import { notify } from "./notice.js";
import { words } from "../site/words.js";

const KEPT_LINES = 60;
const announcer = document.getElementById("announcer");
let title = document.title;

const all = (selector) => [...document.querySelectorAll(selector)];
const find = (selector, within = document) => within.querySelector(selector);
const text = (selector, within) => find(selector, within)?.textContent.replace(/\s+/g, " ").trim();

/** A heading, read as a sentence. */
const stopped = (statement) => (!statement || /\p{STerm}$/u.test(statement) ? statement : words("sentence", { statement }));

export function announce(sentence) {
  announcer.append(Object.assign(document.createElement("p"), { textContent: sentence }));
  if (announcer.childElementCount > KEPT_LINES) announcer.firstElementChild.remove();
}

function cardInWords(held, slot) {
  const places = { key: slot + 1, card: text(".unseen > span", held), does: text(".label small", held) };
  const lands = find(".label b", held)?.offsetParent && text(".label b", held); // unless it is hidden
  if (!lands) return words("card", places);
  const total = lands.match(/^→ (.+)/)?.[1];
  return words(total ? "card-makes" : "card-lands", { ...places, lands, total });
}

function seatInWords(seat) {
  const tokens = find(".tokens", seat).getAttribute("aria-label") ?? text(".tokens", seat);
  return words("seat", { name: text(".who", seat), tokens });
}

// Each gives whole sentences.
const ANSWERS = {
  total: () => [find(".total").dataset.said, stopped(text(".status strong"))],
  hand() {
    const held = all(".hand:not([inert]) [data-card]");
    return held.length ? held.map(cardInWords) : [words("no-cards")];
  },
  tokens: () => [...all(".own [data-seat]"), ...all(".seat")].map(seatInWords),
};

export function say(topic) {
  if (table()) notify(ANSWERS[topic]().join(" "));
}

export function setTitle(text) {
  title = text;
  retitle();
}

function retitle() {
  const unwatched = document.hidden || !document.hasFocus();
  document.title = unwatched && table()?.dataset.phase === "turn" ? words("your-turn-title", { title }) : title;
}

document.addEventListener("frame", ({ detail: frame }) => {
  retitle();
  if (!frame.fresh) return;
  const { phase } = table().dataset;
  announce(frame.sentence);
  if (phase === "turn") announce(words("your-turn"));
  else if (phase === "match-over") for (const line of all(".outcome .sums p, #outcome-title")) announce(stopped(line.textContent));
  else if (phase === "hand-over" && find(".forfeit")) announce(text(".forfeit"));
  else if (find("#cover")) announce(words("pass-to", { name: text("#cover bdi") }));
});
document.addEventListener("visibilitychange", retitle);
addEventListener("focus", retitle);
addEventListener("blur", retitle);
