// Asks again, with the same form if there was one. Each browser picks its own moment.

const seconds = Number(document.querySelector("main")?.dataset.retryAfter);
setTimeout(() => location.reload(), 1000 * seconds * (1 + Math.random()));
