// One position: the table's own cards, questions and keys, with a form in place of the socket.

import { sendWith } from "./cards.js";
import "./effects.js";
import "./input.js";
import { post } from "./position-parts.js";

sendWith((message) => {
  if (!navigator.onLine) return false;
  const form = document.getElementById("choice");
  for (const field of ["slot", "value", "target"]) form.elements[field].value = message[field] ?? "";
  if (form.method === "post") post(form);
  else form.submit();
  return true;
});

// A page that comes back from the browser's history may have been answered since.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

document.getElementById("stage").classList.add("ready");
