// Asks again, with the same form if there was one. Each browser picks its own moment.

const seconds = Number(document.querySelector("main")?.dataset.retryAfter);
const form = document.querySelector("main form");
// A field named "submit" would hide the form's own method.
const askAgain = () => (form ? HTMLFormElement.prototype.submit.call(form) : location.reload());
setTimeout(askAgain, 1000 * seconds * (1 + Math.random()));
