// A double tap would drop the first answer, and with it the cookie that signs the player in.

const WAIT = 5000;
let sentAt = -WAIT;

document.querySelector("form[data-once]")?.addEventListener("submit", (event) => {
  if (event.timeStamp - sentAt < WAIT) event.preventDefault();
  else sentAt = event.timeStamp;
});
