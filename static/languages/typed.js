// Carries what is in a page's forms over a change of language or of release. Passwords are never
// stored, and the set-up pages keep a draft of their own.

import { carry, takeCarried } from "../site/carry.js";

const NOT_KEPT = "[type=hidden], [type=password], [readonly], [data-draft] *";

/** @param {HTMLInputElement} field */
const isTicked = (field) => field.type === "radio" || field.type === "checkbox";
/** @param {HTMLInputElement} field */
const keyFor = (field) => `${location.pathname} ${field.name || field.id} ${isTicked(field) ? field.value : ""}`;
/** @param {Iterable<Element>} fields */
const kept = (fields) => /** @type {HTMLInputElement[]} */ ([...fields].filter((it) => !it.matches(NOT_KEPT)));

/** @param {Iterable<Element>} fields */
export function keepTyped(fields = [...document.querySelectorAll("input")].filter((it) => it.form)) {
  const entries = kept(fields).map((field) => [keyFor(field), isTicked(field) ? field.checked : field.value]);
  carry("typed", Object.fromEntries(entries));
  carry("typing", kept(fields).filter((field) => field === document.activeElement).map(keyFor)[0]);
}

const typed = takeCarried("typed") ?? {};
const typing = takeCarried("typing");
for (const field of kept(document.querySelectorAll("input, select, textarea"))) {
  const value = typed[keyFor(field)];
  if (value !== undefined) Object.assign(field, isTicked(field) ? { checked: value } : { value });
  if (keyFor(field) === typing) field.focus();
}
