// One thing in the reference: a line to scan, which unfolds to all that is known of it.
import { element } from "../dom.js";
import { prose } from "./pieces.js";
import { examples, preview } from "./samples.js";

/**
 * @typedef {import("./pieces.js").Piece} Piece
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} name
 * @property {string[]} [aliases]
 * @property {string} [gist] in place of the description's first sentence
 * @property {Piece[]} [facts] a line above the description
 * @property {Piece[]} [more] what goes below it
 * @property {import("./spec.js").Described} described
 */

/** @param {Entry} entry */
function gistAndRest({ gist, described: { description = "" } }) {
  if (gist) {
    return [gist, description];
  }
  const [first] = description.split(/(?<=\.)\s/);
  return [first, description.slice(first.length).trim()];
}

/** @param {Entry} entry */
export function drawEntry(entry) {
  const { id, name, aliases = [], facts = [], more = [], described } = entry;
  const [gist, rest] = gistAndRest(entry);
  const also = aliases.length > 0 ? [` · also named ${aliases.join(", ")}`] : [];
  const body = element(
    "div",
    {},
    element("p", { class: "facts" }, ...facts, ...also),
    ...prose(rest),
    ...more,
    ...examples(described),
  );
  const line = element("span", { class: "gist" }, ...prose(gist)[0].childNodes);
  const summary = element("summary", {}, element("h3", {}, name), " ", line);
  const details = element("details", { id, class: "entry" }, summary);
  const picture = preview(details, described["x-links"]?.[0]);
  details.append(element("div", { class: "unfolded" }, body, ...picture));
  return details;
}
