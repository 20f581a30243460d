// Hands a value to the next page in this tab, where the browser allows storage.

/** @param {string} name @param {unknown} value */
export function carry(name, value) {
  try {
    sessionStorage.setItem(name, JSON.stringify(value ?? null));
  } catch {
    // The next page does without.
  }
}

/** What the page before handed on, or null. It is given once. @param {string} name */
export function takeCarried(name) {
  try {
    const stored = sessionStorage.getItem(name);
    sessionStorage.removeItem(name);
    return JSON.parse(stored ?? "null");
  } catch {
    return null;
  }
}
