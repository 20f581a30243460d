// A link's results: sharing it, under the name that is in the field.

import { shareLine } from "../site/share.js";

const naming = /** @type {HTMLFormElement} */ (document.getElementById("naming"));

document.querySelector("[data-action=share]")?.addEventListener("click", () => {
  naming.requestSubmit();
  shareLine();
});
