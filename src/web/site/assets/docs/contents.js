// Every name in the reference, and a field that finds one. A sidebar, or on a phone a popover.
import { announce, byId, element } from "../dom.js";

/** @typedef {{link: HTMLAnchorElement, names: string[], text: string}} Listing */

const contents = byId("contents", HTMLElement);
const sought = byId("sought", HTMLInputElement);

/** @param {string} text */
function plain(text) {
  return text
    .toLowerCase()
    .replace(/[\s_-]+/g, " ")
    .trim();
}

/**
 * @param {import("./entry.js").Entry} entry
 * @returns {Listing}
 */
function listing({ id, name, aliases = [] }) {
  return {
    link: element("a", { href: `#${id}` }, name),
    names: [name, ...aliases].map(plain),
    text: plain(byId(id, HTMLElement).textContent ?? ""),
  };
}

/**
 * Those with the words in a name, an exact one first; or else those that mention them.
 * @param {Listing[]} listings
 */
function matches(listings) {
  const words = plain(sought.value);
  const named = listings.filter(({ names }) => names.some((name) => name.includes(words)));
  named.sort((a, b) => Number(b.names.includes(words)) - Number(a.names.includes(words)));
  return named.length > 0 ? named : listings.filter(({ text }) => text.includes(words));
}

/** @param {Listing[]} listings */
function filter(listings) {
  const found = matches(listings);
  for (const each of listings) {
    each.link.hidden = !found.includes(each);
  }
  announce(byId("found", HTMLElement), found.length === 0 ? "Nothing matches." : "");
}

/** @param {import("./chapters.js").Chapter[]} chapters which are on the page already */
export function drawContents(chapters) {
  const listings = chapters.flatMap(({ id, title, entries }) => {
    const own = entries.map(listing);
    const heading = element("a", { class: "eyebrow", href: `#${id}` }, title);
    contents.append(element("div", {}, heading, element("p", {}, ...own.map(({ link }) => link))));
    return own;
  });

  sought.addEventListener("input", () => filter(listings));
  byId("finder", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    matches(listings)[0]?.link.click();
  });
  contents.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLAnchorElement) {
      sought.value = "";
      filter(listings);
      contents.togglePopover(false);
    }
  });
}
