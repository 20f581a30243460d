// The table of five hands.

import "../table/all.js";

/** A frame has only the link's path. */
function completeLink() {
  const link = document.querySelector("a[data-challenge]");
  if (!(link instanceof HTMLAnchorElement)) return;
  link.dataset.challenge = link.href;
  link.querySelector("small")?.replaceChildren(link.href);
}

completeLink();
document.addEventListener("frame", completeLink);
