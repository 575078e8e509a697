// What a Browser asks of a page. Things are found by the words that a person sees.

const tidy = (text) => text.replace(/\s+/g, " ").trim();
const nameOf = (element) => tidy(element.getAttribute("aria-label") ?? element.innerText);

function find(selector, name) {
  const visible = [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const found = visible.find((element) => nameOf(element) === name) ?? visible.find((element) => nameOf(element).includes(name));
  if (!found) throw new Error(`nothing is named "${name}" on the page, which says: ${tidy(document.body.innerText)}`);
  return found;
}

const usable = (name) => find("a[href], button, summary, label, [aria-label]:is(input, select)", name);
const controlOf = (element) => element.control ?? element;
const control = (label) => controlOf(find("label, [aria-label]:is(input, select, textarea)", label));

function locate(name) {
  const element = usable(name);
  element.scrollIntoView({ block: "center", inline: "center" });
  const box = element.getClientRects()[0];
  const submits = element.type === "submit" && element.form;
  const invalid = submits && !element.form.noValidate && !element.formNoValidate && element.form.querySelector(":is(input, select, textarea):invalid");
  if (invalid) throw new Error(`the browser will not send the form: ${invalid.name}: ${invalid.validationMessage}`);
  const leaves = element.href && !element.getAttribute("href").startsWith("#") && !element.hasAttribute("download");
  return { X: box.x + box.width / 2, Y: box.y + box.height / 2, Loads: Boolean(submits || leaves) };
}

function hasFocus(name) {
  const wanted = controlOf(usable(name));
  const focused = document.activeElement;
  // Tab stops once in a group of radio buttons. The arrow keys do the rest.
  if (wanted.type === "radio" && focused.name === wanted.name) wanted.focus();
  return document.activeElement === wanted;
}

const activatingKey = () => (["checkbox", "radio"].includes(document.activeElement.type) ? " " : "\r");

function fill(label, value) {
  const element = control(label);
  if (element.options) {
    const option = [...element.options].find((option) => option.text === value || option.value === value);
    if (!option) throw new Error(`"${label}" has no option "${value}"`);
    value = option.value;
  }
  element.value = value;
  for (const type of ["input", "change"]) element.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

function valueOf(label) {
  const element = control(label);
  return ["checkbox", "radio"].includes(element.type) ? String(element.checked) : element.value;
}

async function faults() {
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
  const found = violations
    .filter((violation) => ["serious", "critical"].includes(violation.impact))
    .flatMap((violation) => violation.nodes.map((node) => `${violation.id} at ${node.html}: ${tidy(node.failureSummary)}`));
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) found.push(`the page is ${scrollWidth}px wide in a window of ${clientWidth}px`);
  return found;
}
