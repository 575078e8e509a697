// A choice made by pointer or finger updates the times at once. The arrow keys
// pass through every option, so a keyboard gets the button instead.

for (const form of document.querySelectorAll(".filters")) {
  const button = form.querySelector("button");
  let pointed = false;
  button.hidden = true;
  form.addEventListener("pointerdown", () => (pointed = true));
  form.addEventListener("keydown", () => (pointed = false));
  form.addEventListener("change", () => {
    button.hidden = false;
    if (pointed) form.requestSubmit();
  });
}
