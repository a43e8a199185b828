// The lines that embed or fetch a maze. Their URLs hold no quote, bracket or space.
import { element } from "../dom.js";
import { isTransparent } from "../form/colors.js";
import { mazeUrl } from "./query.js";
import { lean, spelledOut, urlOf } from "./rules.js";

/**
 * @typedef {import("./query.js").Query} Query
 * @typedef {import("./preview.js").Shown} Shown
 * @typedef {{write: (shown: Shown) => string, format?: string}} Snippet
 */

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function markup(tag, attributes) {
  // In an inert document the element is only written out, and nothing is fetched or applied.
  const made = element("template", {}).content.ownerDocument.createElement(tag);
  return Object.assign(made, attributes).outerHTML;
}

/**
 * @param {Shown} shown
 * @param {Query} [changes]
 */
function imageTag({ single, picture }, changes) {
  const { alt, naturalWidth: width, naturalHeight: height } = picture;
  return markup("img", { src: mazeUrl("svg", lean(single), changes), alt, width, height });
}

/**
 * Colours that were chosen for one scheme would be lost in the other, which gets its theme's own.
 * @param {Shown} shown
 */
function pictureTag(shown) {
  const { bg = "", theme } = shown.single.query;
  const plain = { color: "", path_color: "", bg: isTransparent(bg) ? bg : "" };
  const [forLight, forDark] = theme === "dark" ? [plain, {}] : [{}, plain];
  const dark = mazeUrl("svg", lean(shown.single), { ...forDark, theme: "dark" });
  const srcset = dark.replace(/,$/, "%2C"); // a comma may end a URL there
  const source = markup("source", { media: "(prefers-color-scheme: dark)", srcset });
  return `<picture>\n  ${source}\n  ${imageTag(shown, { ...forLight, theme: "" })}\n</picture>`;
}

/** @param {Shown} shown */
function frameTag({ single, picture }) {
  const src = mazeUrl("html", lean(single));
  const frame = { src, title: picture.alt, width: "100%", height: 480, sandbox: "allow-scripts" };
  return markup("iframe", frame).replace(/><\/iframe>$/, ' style="border: 0"$&');
}

/** @param {Shown} shown */
function markdown({ single, picture }) {
  return `![${picture.alt.replace(/[\\[\]<>&`*_]/g, "\\$&")}](${urlOf(single)})`;
}

/** @type {Record<string, string>} */
const REPEATS = { both: "repeat", x: "repeat-x", y: "repeat-y" };

/** @param {import("./rules.js").Order} single */
export function backgroundOf(single) {
  const layout = REPEATS[single.query.wrap ?? ""] ?? "center / contain no-repeat";
  return `url("${urlOf(single)}") ${layout}`;
}

/** @param {Shown} shown */
function curl({ whole }) {
  if (whole.format === "svg" || whole.format === "html") {
    return `curl '${mazeUrl("json", spelledOut(whole))}'`;
  }
  return `curl -fOJ '${urlOf(whole)}'`;
}

/** @type {Record<string, Snippet>} */
export const SNIPPETS = {
  URL: { write: ({ whole }) => urlOf(whole) },
  "<img>": { write: imageTag },
  "<picture>": { write: pictureTag },
  "<iframe>": { write: frameTag, format: "html" },
  CSS: { write: ({ single }) => `background: ${backgroundOf(single)};` },
  Markdown: { write: markdown },
  curl: { write: curl },
};
