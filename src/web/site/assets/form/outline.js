// The outline: a named shape, some words, or a picture. Those left behind are remembered.
import { element } from "../dom.js";
import { picturePanel } from "../picture/panel.js";
import { choice, listedValues, markOdds } from "./choices.js";
import { FIELDS, wordFor } from "./fields.js";
import { icon } from "./icons.js";
import { textBox, toggle } from "./widgets.js";

/**
 * @typedef {import("./widgets.js").Order} Order
 * @typedef {import("./widgets.js").Query} Query
 */

const OWN_KINDS = ["words", "picture"];

/**
 * The tile that stands for a wish. A list of names, in a series, has none.
 * @param {Order} order
 */
function kindOf(order) {
  const { mask, text } = order.wish;
  if (!mask) {
    return text ? "words" : "none";
  }
  const isNamed = [...listedValues(order, "mask"), "none"].includes(mask.split(",")[0]);
  return isNamed ? mask : "picture";
}

/** @type {import("./widgets.js").Maker} */
export function outline(name, onChange) {
  /** @type {Record<string, Query | undefined>} Each of one's own needs a size of its own. */
  const remembered = { words: { text: "Hello" } };
  /** @type {Record<string, Query | undefined>} By format, so that no job gets a book's range. */
  const plainSizes = {};
  let kind = "none";
  let format = "";
  /** @type {ReturnType<typeof choice>[]} */
  let choices = [];

  /**
   * @param {Query} changes
   * @param {Parameters<import("./widgets.js").OnChange>[1]} [how]
   */
  const replace = (changes, how) => onChange({ mask: "", text: "", ...changes }, how);
  const words = textBox("text", replace, true);
  const picture = picturePanel(replace);
  const invert = toggle("invert", onChange);
  const row = element("div", { class: "tiles small" });
  const legend = element("legend", {}, FIELDS[name].label);
  Object.assign(words.input, { ariaLabel: "Words to spell", placeholder: "Happy|birthday" });
  const wordsPanel = element(
    "div",
    { class: "labelled" },
    words.input,
    element("p", { class: "hint" }, "A | starts a new line."),
  );

  /** @param {string} next */
  function choose(next) {
    if (next === "picture" && !remembered.picture) {
      picture.browse();
      choices.forEach(({ input }) => (input.checked = input.value === kind));
    } else if (OWN_KINDS.includes(next)) {
      replace({ w: "", h: "", ...remembered[next] });
    } else {
      const size = OWN_KINDS.includes(kind) ? { w: "", h: "auto", ...plainSizes[format] } : {};
      replace({ ...size, ...(next === "none" ? { invert: "" } : { mask: next }) });
    }
  }

  /** @param {string} value */
  function tile(value) {
    const made = choice(name, value, icon(`mask ${value}`), wordFor(name, value));
    made.input.addEventListener("change", () => choose(value));
    row.append(made.node);
    return made;
  }

  return {
    node: element(
      "fieldset",
      { class: "outline" },
      legend,
      row,
      wordsPanel,
      picture.node,
      invert.node,
    ),
    others: ["text", "invert"],
    show(order, shown) {
      if (choices.length === 0) {
        choices = ["none", ...listedValues(order, name), ...OWN_KINDS].map(tile);
      }
      const { mask, text, w, h } = order.wish;
      kind = kindOf(order);
      format = order.format;
      if (OWN_KINDS.includes(kind)) {
        remembered[kind] = { mask, text, w, h };
      } else {
        plainSizes[format] = { w, h };
      }
      for (const { input, node } of choices) {
        input.checked = input.value === kind;
        if (input.value !== "none") {
          markOdds(node, order, name);
        }
      }
      wordsPanel.hidden = !text;
      words.write(text);
      picture.show(kind === "picture" ? mask : undefined, shown?.maze?.bridges);
      invert.show(order);
      invert.node.hidden = kind === "none" && !order.wish.invert;
    },
  };
}
