// Installs the worker that shows a page of ours when the site can't be reached. Browsers allow one
// only over HTTPS and on localhost.

import { words } from "./words.js";

async function install() {
  const script = document.querySelector("[data-offline-worker]")?.getAttribute("data-offline-worker");
  // A worker can't read the page, so its words are in its address.
  const said = { language: document.documentElement.lang, title: words("offline-title"), text: words("offline-text") };
  try {
    await navigator.serviceWorker.register(`${script}?${new URLSearchParams(said)}`, { scope: "/", updateViaCache: "all" });
  } catch {
    // The browser shows its own error instead.
  }
}

addEventListener("load", install);
