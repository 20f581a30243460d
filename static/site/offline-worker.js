// A service worker with one job: a page that can't be fetched is replaced by one that waits for the
// site, and then reloads. It stores nothing and answers for no other file, so nothing can go stale.

const said = new URLSearchParams(location.search);

/** @param {string} name */
const text = (name) => (said.get(name) ?? "").replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const PAGE = `<!doctype html>
<html lang="${text("language")}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${text("title")}</title>
<link rel="icon" href="data:,">
<style>
  body { max-width: 28rem; margin: 20vh auto 0; padding: 1rem; background: #0b1f1a; color: #fbf7ee; font: 1.125rem/1.5 system-ui, sans-serif; text-align: center; }
  b, h1 { font-family: Georgia, serif; line-height: 1.15; }
  b { color: #f2c14e; font-size: 4rem; }
</style>
<main><b aria-hidden="true">99</b><h1>${text("title")}</h1><p>${text("text")}</p></main>
<script>
  const ask = () => fetch("/robots.txt", { method: "HEAD", cache: "no-store" }).then(({ status }) => status < 500 && location.reload(), () => {});
  setInterval(ask, 2000 + 1000 * Math.random());
  addEventListener("online", ask);
</script>`;

// With another opener policy than the site's, Chromium drops the history entry's state, and so a draft.
const headers = { "Content-Type": "text/html; charset=utf-8", "Cross-Origin-Opener-Policy": "same-origin" };
const waitingPage = () => new Response(PAGE, { headers });

// The types of a page and of a worker can't be checked together.
const worker = /** @type {{skipWaiting(): void}} */ (/** @type {unknown} */ (self));
/** @typedef {Event & {request: Request, respondWith(response: Promise<Response>): void}} Fetching */

addEventListener("install", () => worker.skipWaiting());

addEventListener("fetch", (event) => {
  const fetching = /** @type {Fetching} */ (event);
  const { request } = fetching;
  if (request.mode === "navigate" && request.method === "GET") fetching.respondWith(fetch(request).catch(waitingPage));
});
