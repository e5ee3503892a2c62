// "isik" finds Işık and IŞIK.
const plain = text => text.normalize("NFD").replace(/\p{M}/gu, "").replace(/ı/g, "i").toLowerCase();

// The filters and each grid's sort are kept with this place in the history, so they are still set after Back.
const fields = [...document.querySelectorAll(".filters input, .filters select")];
history.state?.filters?.forEach((value, at) => fields[at] && (fields[at].value = value));
const sorts = history.state?.sorts ?? [];
const keep = () => history.replaceState({filters: fields.map(field => field.value), sorts}, "");
addEventListener("change", keep);
addEventListener("hashchange", keep);
addEventListener("pagehide", keep);

const classes = document.querySelector("#classes select");
const inClass = numbers => !classes || classes.value === "*" || numbers.split(" ").includes(classes.value);
if (classes) {
  const showClass = () => {
    classes.value ||= "*";
    for (const part of document.querySelectorAll("[data-scope]")) part.hidden = part.dataset.scope !== classes.value;
    for (const part of document.querySelectorAll("[data-class]")) part.hidden = !inClass(part.dataset.class);
    document.querySelector("#class-shown").textContent = classes.value === "*" ? "" : ": " + classes.selectedOptions[0].text;
  };
  classes.addEventListener("input", showClass);
  classes.form.hidden = false;
  showClass();
}

for (const [number, grid] of document.querySelectorAll(".grid").entries()) {
  const form = grid.querySelector("form"), body = grid.querySelector("tbody");
  const {text, status, step, shown} = form.elements;
  const rows = [...body.rows], names = rows.map(row => plain(row.dataset.find));

  const hasStatus = row => {
    if (!status.value) return true;
    if (status.value === "noted") return row.classList.contains("noted");
    const cells = [...row.querySelectorAll(".step")];
    const wanted = status.value === "failed" ? ".failed, .leak" : "." + status.value;
    return (step.value ? [cells[step.value]] : cells).some(cell => cell.matches(wanted));
  };
  const filter = () => {
    const words = plain(text.value).split(/\s+/);
    rows.forEach((row, at) => row.hidden = !(
      inClass(row.dataset.in) && words.every(word => names[at].includes(word)) && hasStatus(row)));
    const count = rows.filter(row => !row.hidden).length;
    shown.value = `${count} / ${rows.length}`;
    step.disabled = ["", "noted"].includes(status.value);
    grid.querySelector(".nobody").hidden = count > 0;
    const chosen = [classes, status, step].filter(list => list?.selectedIndex > 0 && !list.disabled);
    const named = [...chosen.map(list => list.selectedOptions[0].text), ...text.value ? [`“${text.value}”`] : []];
    grid.querySelector(".filtered").hidden = !named.length;
    grid.querySelector(".filtered span").textContent = `${named.join(" · ")} (${shown.value})`;
  };
  form.addEventListener("input", filter);
  classes?.addEventListener("input", filter);
  form.addEventListener("submit", event => event.preventDefault());
  form.hidden = false;
  filter();

  const sort = ({column, sign}) => {
    const heading = grid.querySelectorAll("thead th")[column];
    if (!heading) return;
    grid.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    const keyed = rows.map(row => [row.cells[column].dataset.sort, row]);
    // A missing mark is no low mark: it goes last either way.
    keyed.sort(([a], [b]) => !a || !b ? !a - !b : sign * (isNaN(a - b) ? a.localeCompare(b) : a - b));
    body.replaceChildren();
    body.append(...keyed.map(([, row]) => row));
  };
  if (sorts[number]) sort(sorts[number]);
  grid.querySelector("thead").addEventListener("click", event => {
    const heading = event.target.closest("th");
    if (!heading) return;
    sorts[number] = {column: heading.cellIndex, sign: heading.getAttribute("aria-sort") === "ascending" ? -1 : 1};
    sort(sorts[number]);
    keep();
  });
}

// Paper cannot be unfolded.
let unfolded = [];
addEventListener("beforeprint", () => {
  unfolded = [...document.querySelectorAll("details:not([open], .technical)")];
  unfolded.forEach(details => details.open = true);
});
addEventListener("afterprint", () => unfolded.forEach(details => details.open = false));
