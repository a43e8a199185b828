// Keeps the reader's place through a reload, Back and Forward. The browser cannot: the page is
// still empty when it tries, and it does not know what was unfolded.

/** @typedef {{unfolded: string[], top: number}} Place */

/** Safari allows a page only about ten changes to its history a second. */
const PAUSE_MS = 120;

function entries() {
  return [...document.querySelectorAll("details")];
}

function save() {
  const unfolded = entries().flatMap(({ id, open }) => (open ? [id] : []));
  history.replaceState({ unfolded, top: scrollY }, "");
}

/** @param {Place} place */
function restore({ unfolded, top }) {
  for (const entry of entries()) {
    entry.open = unfolded.includes(entry.id);
  }
  scrollTo({ top });
}

/** @param {string} fragment with its # */
function reveal(fragment) {
  const target = document.getElementById(fragment.slice(1));
  if (target instanceof HTMLDetailsElement) {
    target.open = true;
  }
  return target;
}

function arrive() {
  if (history.state) {
    restore(history.state);
  } else {
    reveal(location.hash)?.scrollIntoView();
  }
}

/** @param {MouseEvent} click */
function leave({ target }) {
  if (!(target instanceof HTMLAnchorElement)) {
    return;
  }
  if (target.href === location.href) {
    history.replaceState(null, ""); // the browser keeps this entry, and would come back to it
  } else {
    save();
  }
  reveal(target.hash);
}

export function keepPlace() {
  history.scrollRestoration = "manual";
  arrive();
  addEventListener("popstate", arrive);

  let timer = 0;
  const saveSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(save, PAUSE_MS);
  };
  addEventListener("scroll", saveSoon);
  addEventListener("toggle", saveSoon, { capture: true });
  addEventListener("click", leave);
}
