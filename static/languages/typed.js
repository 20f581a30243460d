// Carries what is in a page's forms over a change of language. Passwords are never stored, and the
// set-up pages keep a draft of their own.

import { carry, takeCarried } from "../site/carry.js";

const NOT_KEPT = "[type=hidden], [type=password], [readonly], [data-draft] *";

/** @param {HTMLInputElement} field */
const isTicked = (field) => field.type === "radio" || field.type === "checkbox";
/** @param {HTMLInputElement} field */
const keyFor = (field) => `${location.pathname} ${field.name} ${isTicked(field) ? field.value : ""}`;
const typedFields = () => [...document.querySelectorAll("input")].filter((it) => it.form && !it.matches(NOT_KEPT));

export function keepTyped() {
  const entries = typedFields().map((field) => [keyFor(field), isTicked(field) ? field.checked : field.value]);
  carry("typed", Object.fromEntries(entries));
}

const typed = takeCarried("typed") ?? {};
for (const field of typedFields()) {
  const value = typed[keyFor(field)];
  if (value !== undefined) Object.assign(field, isTicked(field) ? { checked: value } : { value });
}
