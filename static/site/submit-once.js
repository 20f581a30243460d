// What Back does to a form. Its token is renewed, since sending it again is now meant. And if
// someone has signed in or out meanwhile, the page is fetched afresh, without what was typed.

const visitor = () => String(document.cookie.match(/\b(account|csrftoken)=\w+/g)?.sort());
const cameBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
const drawnFor = (cameBack && history.state?.visitor) || visitor();
if (document.querySelector("[method=post] input:not([type=hidden])")) {
  history.replaceState({ ...history.state, visitor: drawnFor }, "");
}

function renew() {
  const token = crypto.getRandomValues(new Uint32Array(4)).join("-");
  for (const field of document.getElementsByName("once")) field.value = token;
}

if (cameBack) renew();
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) renew();
  if ((persisted || cameBack) && drawnFor !== visitor()) {
    document.body.textContent = "";
    sessionStorage.clear();
    location.replace(location.pathname + location.search);
  }
});
