const chooser = document.getElementById("group");
const search = document.getElementById("search");
const found = document.getElementById("found");

function update() {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  for (const section of document.querySelectorAll("[data-groups]")) {
    section.hidden = !section.dataset.groups.split(" ").includes(chooser.value);
  }
  for (const record of document.querySelectorAll(".record")) {
    record.hidden = !words.every((word) => record.dataset.search.toLowerCase().includes(word));
  }
  found.replaceChildren(...(words.length ? describeMatches() : []));
}

function describeMatches() {
  const matches = (id) => document.querySelectorAll(`#${id} .record:not([hidden])`).length;
  const total = document.querySelectorAll(`#${chooser.value} .record`).length;
  const parts = [`Matches in this group: ${matches(chooser.value)} of ${total}.`];
  const other = [...chooser.options].find((option) => matches(option.value));
  if (other && !matches(chooser.value)) {
    const link = Object.assign(document.createElement("a"), { href: `#${other.value}`, textContent: other.text });
    parts.push(" Found in ", link, ".");
  }
  return parts;
}

function followAddress() {
  const option = [...chooser.options].find((option) => `#${option.value}` === location.hash);
  if (option) chooser.value = option.value;
  update();
}

chooser.addEventListener("change", () => {
  history.replaceState(null, "", `#${chooser.value}`);
  update();
});
search.addEventListener("input", update);
addEventListener("hashchange", followAddress);
document.getElementById("controls").hidden = false;
followAddress();
