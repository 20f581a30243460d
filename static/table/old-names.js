// A name that was changed, replaced or erased leaves the spoken log when it leaves the page.

/** @type {Set<string>} */
let shown = new Set();

function forgetOldNames() {
  const names = document.querySelectorAll("bdi.who, .who bdi");
  const now = new Set([...names].map((name) => name.textContent ?? ""));
  const gone = [...shown].filter((name) => name && !now.has(name));
  shown = now;
  for (const line of document.querySelectorAll("#announcer p")) {
    if (gone.some((name) => line.textContent?.includes(name))) line.remove();
  }
}

document.addEventListener("redrawn", forgetOldNames);
forgetOldNames();
