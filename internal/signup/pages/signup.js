// Suggests time zones and currencies from the browser's own lists. The form works without it.
for (const input of document.querySelectorAll("[data-suggest]")) {
  const list = document.createElement("datalist");
  list.id = input.id + "-list";
  list.append(...Intl.supportedValuesOf(input.dataset.suggest).map((value) => new Option(value)));
  input.after(list);
  input.setAttribute("list", list.id);
}

const slug = document.querySelector("[data-hint]");
slug?.addEventListener("input", () => {
  const typed = slug.value.trim().toLowerCase() || "…";
  document.getElementById(slug.id + "-hint").textContent = slug.dataset.hint.replace("SLUG", () => typed);
});

// Where nothing was drafted, the browser's zone is a better guess than UTC. Otherwise it is only offered.
const zone = document.querySelector("[name=timezone]");
const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
if (zone?.closest("[data-guess-zone]")) zone.value = here;

const offer = document.getElementById("zone-offer");
if (offer) {
  const button = offer.querySelector("button");
  button.textContent = "Use " + here;
  button.addEventListener("click", () => {
    zone.value = here;
    zone.focus();
    offer.hidden = true;
  });
  // One zone can have two names, so the clocks are compared.
  const now = new Date();
  const clock = (timeZone) => now.toLocaleString("en", { timeZone });
  try {
    offer.hidden = clock(zone.value) === clock(here);
  } catch {
    offer.hidden = false;
  }
}

const note = document.getElementById("currency-note");
if (note) {
  const currency = document.querySelector("[name=currency]");
  const show = () => (note.hidden = currency.value.trim().toUpperCase() === note.dataset.drafted);
  currency.addEventListener("input", show);
  show();
}
