// Every page works without this script. It adds only conveniences.

for (const button of document.querySelectorAll("[data-copy]")) {
  button.hidden = !navigator.clipboard;
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(button.previousElementSibling.textContent);
    button.textContent = "Copied";
    setTimeout(() => (button.textContent = "Copy"), 2000);
  });
}

for (const button of document.querySelectorAll("[data-back]")) {
  button.hidden = history.length < 2;
  button.addEventListener("click", () => history.back());
}

// A list of errors is written before its fields, so it knows them only by their names.
for (const link of document.querySelectorAll('[role="alert"] a[href^="#f-"]')) {
  const field = document.getElementById(link.getAttribute("href").slice(1));
  const label = field?.labels?.[0] ?? field?.querySelector("legend");
  if (label) link.textContent = label.textContent.replace(/ \(optional\)$/, "");
  else link.removeAttribute("href");
}

// A double click must not send a form twice: the second answer would hide the first.
const sentAt = new WeakMap();
document.addEventListener("submit", (event) => {
  if (event.timeStamp - sentAt.get(event.target) < 1000) event.preventDefault();
  else sentAt.set(event.target, event.timeStamp);
});
