// Copying and sharing a room's link.

import { copyLink } from "../site/copy-link.js";
import { words } from "../site/words.js";
import { notify } from "../table/notice.js";

for (const button of document.querySelectorAll("[data-copy]")) {
  const field = document.getElementById(button.getAttribute("data-copy") ?? "");
  button.addEventListener("click", async () => notify(await copyLink(field)));
}

const [share, link] = [document.getElementById("share"), document.getElementById("link")];
if (share && link instanceof HTMLInputElement) {
  // The sharing API exists only over HTTPS, and friends on one Wi-Fi use plain HTTP.
  share.hidden = !navigator.share;
  share.addEventListener("click", () => navigator.share({ title: words("room-share"), url: link.value }).catch(() => {}));
}
