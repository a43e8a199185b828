// What all controls share, and those that are typed in or slid.
import { element } from "../dom.js";
import { randomSeed } from "../playground/query.js";
import { FIELDS } from "./fields.js";
import { icon } from "./icons.js";

/**
 * @typedef {import("../playground/query.js").Query} Query
 * @typedef {import("../playground/rules.js").Order} Order
 * @typedef {import("../playground/preview.js").Shown} Shown
 * @typedef {(changes: Query, how?: {control?: string, isDragging?: boolean}) => void} OnChange
 * @typedef {object} Widget
 * @property {HTMLElement} node
 * @property {(order: Order, shown?: Shown) => void} show
 * @property {string[]} [others] the parameters that it sets besides its own
 * @typedef {(name: string, onChange: OnChange) => Widget} Maker
 */

/**
 * @param {Order} order
 * @param {string} name
 */
export function wished({ wish, parameters }, name) {
  return wish[name] ?? parameters[name]?.default ?? "";
}

/**
 * A value that is the default is left out, which keeps URLs short.
 * @param {Order} order
 * @param {string} name
 * @param {string} value
 * @returns {Query}
 */
export function setting({ parameters }, name, value) {
  return { [name]: value === parameters[name]?.default ? "" : value };
}

/**
 * @param {string} name
 * @param {(Node | string)[]} controls
 */
export function labelled(name, ...controls) {
  const label = element("label", { for: name }, FIELDS[name].label);
  return element(
    "div",
    { class: "labelled" },
    label,
    element("div", { class: "row" }, ...controls),
  );
}

/**
 * A box that keeps an unfinished edit, whatever answers come meanwhile.
 * @param {string} name
 * @param {OnChange} onChange
 * @param {boolean} [isLive]
 */
export function textBox(name, onChange, isLive = FIELDS[name].isLive) {
  const typing = { spellcheck: "false", autocapitalize: "off", enterkeyhint: "done" };
  const input = element("input", { type: "text", id: name, name, ...typing });
  let isEditing = false;
  const send = () => onChange({ [name]: input.value }, isLive ? { control: name } : {});
  input.addEventListener("input", () => {
    isEditing = true;
    if (isLive && input.value.trim()) {
      send();
    }
  });
  input.addEventListener("change", () => {
    isEditing = false;
    send();
  });
  input.addEventListener("blur", () => (isEditing = false));

  /** @param {string | undefined} value */
  function write(value = "") {
    if (!isEditing) {
      input.value = value;
    }
  }
  return { input, write };
}

/**
 * @param {string} name
 * @param {OnChange} onChange
 * @param {(Node | string)[]} beside
 * @returns {Widget}
 */
export function box(name, onChange, ...beside) {
  const { blank, units = "" } = FIELDS[name];
  const { input, write } = textBox(name, onChange);
  return {
    node: labelled(name, input, ...beside),
    show({ wish, parameters }) {
      input.placeholder = blank ?? `${parameters[name]?.default ?? ""}${units}`;
      write(wish[name]);
    },
  };
}

/** @type {Maker} */
export function seed(name, onChange) {
  const naming = { "aria-label": "Roll a new seed", title: "Roll a new seed" };
  const dice = element("button", { type: "button", class: "button square", ...naming });
  dice.append(icon("dice"));
  dice.addEventListener("click", () => onChange({ [name]: randomSeed() }));
  return box(name, onChange, dice);
}

/** @type {Maker} */
export function slider(name, onChange) {
  const { label, track: [min, max] = [0, 100] } = FIELDS[name];
  const { input, write } = textBox(name, onChange);
  const range = element("input", { type: "range", min, max, "aria-label": `${label} slider` });
  const hint = element("p", { class: "hint" }, "A range such as 10-40 rises through the series.");
  let isDragging = false;
  const changes = () => ({ [name]: range.value === "0" ? "" : range.value });
  range.addEventListener("input", () => {
    isDragging = true;
    onChange(changes(), { isDragging });
  });
  range.addEventListener("change", () => {
    isDragging = false;
    onChange(changes(), { control: name });
  });
  return {
    node: element(
      "div",
      { class: "slider" },
      element("label", { for: name }, label),
      range,
      input,
      hint,
    ),
    show(order, shown) {
      const usual = order.parameters[name]?.default ?? "0";
      const made = { w: shown?.maze?.width, h: shown?.maze?.height }[name];
      const value = made ?? parseInt(order.wish[name] ?? usual);
      write(order.wish[name]);
      input.placeholder = usual;
      hint.hidden = !order.query.count || name !== "w";
      if (!isDragging && !Number.isNaN(value)) {
        range.value = String(value);
      }
    },
  };
}

/** @type {Maker} */
export function toggle(name, onChange) {
  const input = element("input", { type: "checkbox", role: "switch", name });
  const label = new Text();
  return {
    node: element("label", { class: "switch" }, input, label),
    show(order) {
      label.data = (order.format === "pdf" && FIELDS[name].onPaper) || FIELDS[name].label;
      input.checked = wished(order, name) === "true";
      input.onchange = () => onChange(setting(order, name, String(input.checked)));
    },
  };
}
