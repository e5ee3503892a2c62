// Keeps one part of a page up to date: the element with the same id, in the page that `data-live` names.
const part = document.querySelector("[data-live]");
let shown = "";

async function refresh() {
  // While the desk does not answer, the part is grey, so that nobody takes it for news.
  const response = await fetch(part.dataset.live).catch(() => null);
  part.style.opacity = response?.ok ? "" : ".4";
  const trouble = document.querySelector("#trouble");
  if (trouble && !response?.ok) Object.assign(trouble, {hidden: false, textContent: part.dataset.gone});
  if (trouble?.textContent === part.dataset.gone && response?.ok) trouble?.setAttribute("hidden", "");
  if (response?.ok) {
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html").getElementById(part.id);
    if (fresh.innerHTML !== shown) {
      const focused = part.contains(document.activeElement) && document.activeElement.href;
      shown = fresh.innerHTML;
      part.replaceChildren(...fresh.childNodes);
      [...part.querySelectorAll("a")].find(link => link.href === focused)?.focus({preventScroll: true});
    }
  }
  setTimeout(refresh, 3000);
}
setTimeout(refresh, 3000);
