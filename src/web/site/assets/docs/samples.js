// What answers look like.
import { element } from "../dom.js";
import { Problem, ask } from "../service.js";

/** @param {import("./spec.js").Described} described */
export function examples({ "x-links": links = [] }) {
  return links.map((href) => element("a", { class: "example", href }, href));
}

/**
 * JSON with a line for each key and each row, so that `walls` is laid out like its maze.
 * @param {unknown} value
 */
export function jsonSample(value) {
  const text = JSON.stringify(value, null, 2).replace(
    /\[\s+([^[\]{}]+?)\s+\]/g,
    (_, items) => `[${items.replace(/,\n */g, ", ")}]`,
  );
  return element("pre", { class: "sample" }, text);
}

/**
 * The maze that an example gives, if it is a picture or text. It is fetched only when needed.
 * @param {HTMLDetailsElement} holder
 */
export function preview(holder, url = "") {
  if (/^maze\.(svg|png)/.test(url)) {
    return [element("img", { loading: "lazy", src: url, alt: `The maze from ${url}` })];
  }
  if (!url.startsWith("maze.txt")) {
    return [];
  }
  const text = element("pre", {
    class: "drawing",
    role: "img",
    "aria-label": `The maze from ${url}`,
  });
  const fill = async () => {
    text.textContent = await ask(url).then(
      (response) => response.text(),
      (error) => Problem.from(error).message,
    );
  };
  holder.addEventListener("toggle", fill, { once: true });
  return [text];
}
