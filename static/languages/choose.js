import { keepTyped } from "./typed.js";

document.addEventListener("change", ({ target: { name, form } }) => {
  if (name !== "language") return;
  // A script may have changed the address since the page was drawn.
  if (form.elements.next) form.elements.next.value = location.pathname + location.search + location.hash;
  keepTyped();
  document.dispatchEvent(new Event("language-chosen"));
  form.submit();
});
