// Every page works without this script. It adds only conveniences.

{
  const box = document.querySelector(".docs-search input");
  box.nextElementSibling.hidden = false;
  document.addEventListener("keydown", (event) => {
    const typing = event.target.matches("input:not([type=radio]), textarea");
    const modified = event.ctrlKey || event.metaKey;
    if ((event.key === "/" && !typing && !modified) || (event.key === "k" && modified)) {
      event.preventDefault();
      box.select();
      box.focus();
    }
  });

  // The way to call that was chosen last is shown in every example, on every page.
  const choose = (way) => {
    for (const tab of document.querySelectorAll(".code-tabs input")) if (tab.value === way) tab.checked = true;
  };
  const stored = (use) => {
    try {
      return use(localStorage);
    } catch {
      return null; // The browser refuses storage.
    }
  };
  choose(stored((storage) => storage.getItem("lattice-way")));
  document.addEventListener("change", ({ target }) => {
    if (!target.matches(".code-tabs input")) return;
    choose(target.value);
    stored((storage) => storage.setItem("lattice-way", target.value));
  });

  const nav = document.getElementById("docs-nav");
  const showCurrent = () => {
    const current = nav.querySelector("[aria-current]");
    if (current && current.offsetTop > nav.clientHeight * 0.8) nav.scrollTop = current.offsetTop - nav.clientHeight / 2;
  };
  if (nav) {
    showCurrent();
    nav.addEventListener("toggle", showCurrent);
  }

  const contents = [...document.querySelectorAll(".with-contents .contents a")];
  const markSection = () => {
    const passed = contents.findLast((link) => document.getElementById(link.hash.slice(1)).getBoundingClientRect().top < 140);
    for (const link of contents) link.ariaCurrent = link === passed ? "location" : null;
  };
  addEventListener("scroll", markSection, { passive: true });
  markSection();
}
