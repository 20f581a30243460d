// Signing in or up changes the token, perhaps in another tab. A form sends the present one.

const FIELD = "csrfmiddlewaretoken";

document.addEventListener("formdata", (event) => {
  const { formData } = /** @type {FormDataEvent} */ (event);
  const token = document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];
  if (token && formData.has(FIELD)) formData.set(FIELD, token);
});
