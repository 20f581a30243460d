// Moves the private link's key out of the address bar, which a projector might show, into the form.

const field = /** @type {HTMLInputElement} */ (document.querySelector("[name=key]"));

function takeKey() {
  // A chat app may add a bracket or a full stop. The history's state outlasts a reload.
  field.value = location.hash.match(/[\w-]+/)?.[0] ?? history.state ?? "";
  history.replaceState(field.value, "", location.pathname);
}

takeKey();
addEventListener("hashchange", takeKey);
