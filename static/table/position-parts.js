// An answer brings the verdict and the next position as parts of this page, so no page is loaded.

import { redraw } from "../live/morph.js";
import { isOther } from "../site/release.js";
import { words } from "../site/words.js";
import { takeBack } from "./cards.js";
import { notify } from "./notice.js";

const PATIENCE = 12000;
const BUSY = 503;

const address = () => document.getElementById("position")?.dataset.address;

/** @param {HTMLFormElement} form */
export async function post(form) {
  const reply = await ask(form).catch(() => null);
  if (reply?.retryAfter) {
    notify(words("busy"));
    setTimeout(() => post(form), 1000 * reply.retryAfter * (1 + Math.random()));
  } else if (!reply || reply.status >= 500) {
    takeBack();
    notify(words("unsent"));
  } else if (reply.status === 200 && !isOther(reply.release)) {
    const parts = document.createElement("template");
    parts.innerHTML = reply.html;
    show(parts, "answer");
    history.replaceState(null, "", address());
  } else {
    form.submit(); // the site has a whole page to say why, or from its other release
  }
}

/** @param {HTMLFormElement} form */
async function ask(form) {
  const reply = await fetch(form.action, {
    method: "POST",
    headers: { "HX-Request": "true" },
    body: new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)])),
    redirect: "manual",
    signal: AbortSignal.timeout(PATIENCE),
  });
  const retryAfter = reply.status === BUSY ? Number(reply.headers.get("Retry-After")) : 0;
  return { status: reply.status, retryAfter, release: reply.headers.get("X-Release"), html: await reply.text() };
}

/**
 * @param {HTMLTemplateElement} parts
 * @param {string} focused the id of what a screen reader should read next
 */
function show(parts, focused) {
  for (const part of [...parts.content.children]) redraw(document.getElementById(part.id), part.outerHTML);
  document.dispatchEvent(new CustomEvent("frame", { detail: { fresh: true, whole: true } }));
  document.getElementById(focused)?.focus();
}

document.addEventListener("click", (event) => {
  const following = document.getElementById("following");
  const goesOn = event.target instanceof Element && event.target.closest("[data-action=next-puzzle]");
  if (!goesOn || !(following instanceof HTMLTemplateElement) || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  show(following, "prompt");
  if (address() !== location.pathname) history.pushState(null, "", address());
});

// Only the site knows what an earlier address shows by now.
addEventListener("popstate", () => location.reload());

if (address()) history.replaceState(null, "", address());
