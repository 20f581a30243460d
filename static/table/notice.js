// A passing line at the top of the table.

const notice = document.getElementById("notice");
let timer;

export function notify(text) {
  notice.textContent = text;
  clearTimeout(timer);
  timer = setTimeout(() => (notice.textContent = ""), 2000 + 50 * text.length);
}

if (notice.textContent) notify(notice.textContent);
