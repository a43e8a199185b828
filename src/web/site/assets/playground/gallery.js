// The starting points, each with a maze of its own kind.
import { byId, element } from "../dom.js";
import { JOBS } from "./jobs.js";
import { decode, mazeUrl } from "./query.js";

/** @typedef {import("./jobs.js").Job} Job */

const cards = JOBS.map(({ name, title, start, sample }) => {
  const src = mazeUrl("svg", decode(start), { seed: name, ...decode(sample) });
  const picture = element("img", { src, alt: "", width: 56, height: 56 });
  return element("a", { href: `?job=${name}&${start}` }, picture, title);
});

/** @param {Job} job */
export function showGallery(job) {
  cards.forEach((card, index) => card.setAttribute("aria-current", String(JOBS[index] === job)));
  const current = cards[JOBS.indexOf(job)];
  const gallery = byId("gallery", HTMLElement);
  gallery.scrollLeft = current.offsetLeft - (gallery.clientWidth - current.clientWidth) / 2;
}

/** @param {(job: Job) => void} onChoice */
export function connectGallery(onChoice) {
  cards.forEach((card, index) => {
    card.addEventListener("click", (event) => {
      const asksForNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
      if (!asksForNewTab) {
        event.preventDefault();
        onChoice(JOBS[index]);
      }
    });
  });
  byId("gallery", HTMLElement).append(...cards);
}
