// Controls that choose among the values that the service lists. None is ever disabled: one that
// is at odds with the rest is dimmed, and choosing it brings the reason into sight.
import { element } from "../dom.js";
import { conflictOf } from "../playground/rules.js";
import { inFormWords } from "../playground/wording.js";
import { FIELDS, wordFor } from "./fields.js";
import { icon } from "./icons.js";
import { labelled, setting, textBox, wished } from "./widgets.js";

/**
 * @typedef {import("./widgets.js").Order} Order
 * @typedef {import("./widgets.js").Maker} Maker
 */

/**
 * With an empty one first, if the field can have no value.
 * @param {Order} order
 * @param {string} name
 */
export function listedValues({ parameters }, name) {
  const values = parameters[name]?.values?.map(({ value }) => value) ?? [];
  return FIELDS[name].blank ? ["", ...values] : values;
}

/**
 * @param {string} name
 * @param {string} value
 */
function wordOrBlank(name, value) {
  return value ? wordFor(name, value) : (FIELDS[name].blank ?? "");
}

/**
 * Dims what would itself be set aside. What would set another aside is free to choose.
 * @param {HTMLElement} node
 * @param {Order} order
 * @param {string} name
 * @param {string} [value]
 */
export function markOdds(node, { parameters }, name, value) {
  const conflict = conflictOf(parameters, name, value);
  node.classList.toggle("at-odds", conflict?.parameter === name);
  node.title = conflict ? inFormWords(conflict.detail, conflict.parameter) : "";
}

/**
 * @param {string} name
 * @param {string} value
 * @param {(Node | string)[]} face
 */
export function choice(name, value, ...face) {
  const input = element("input", { type: "radio", name, value });
  return { input, node: element("label", {}, input, ...face) };
}

/**
 * Radio buttons, which become checkboxes where the parameter takes a list.
 * @param {string} style
 * @returns {Maker}
 */
function buttons(style) {
  return (name, onChange) => {
    const row = element("div", { class: style });
    const legend = element("legend", {}, FIELDS[name].label);
    const hint = element("span", { class: "hint" }, " · choose one or several");
    /** @type {ReturnType<typeof choice>[]} */
    let choices = [];
    legend.append(hint);

    /** @param {string} value */
    function make(value) {
      const picture = style === "tiles" ? [icon(`${name} ${value}`)] : [];
      return choice(name, value, ...picture, wordOrBlank(name, value));
    }

    /** @param {Order} order */
    function show(order) {
      if (choices.length === 0) {
        choices = listedValues(order, name).map(make);
        row.append(...choices.map(({ node }) => node));
      }
      const { kind, varies } = order.parameters[name] ?? {};
      const isVaried = varies === "list" && order.query.count !== undefined;
      const takesSeveral = isVaried || kind === "list";
      const chosen = wished(order, name).split(",");
      hint.hidden = !isVaried;
      for (const { input, node } of choices) {
        input.type = takesSeveral ? "checkbox" : "radio";
        input.checked = chosen.includes(input.value);
        markOdds(node, order, name, input.value);
        input.onchange = () => {
          const ticked = choices.filter((each) => each.input.checked && each.input.value);
          const list = ticked.map((each) => each.input.value).join(",");
          onChange(setting(order, name, input.value && list));
        };
      }
    }
    return { node: element("fieldset", {}, legend, row), show };
  };
}

export const tiles = buttons("tiles");
export const segments = buttons("segments");

/**
 * A value that the list lacks, such as a list of its own, joins it while it is in use.
 * @param {HTMLSelectElement} menu
 * @param {Order} order
 * @param {string} unlisted the words for such a value, or empty for the value itself
 */
function fillMenu(menu, order, unlisted) {
  const { name } = menu;
  const listed = listedValues(order, name);
  const chosen = wished(order, name);
  const values = listed.includes(chosen) ? listed : [...listed, chosen];
  if (String(values) !== String([...menu.options].map(({ value }) => value))) {
    /** @param {string} value */
    const words = (value) => (!listed.includes(value) && unlisted) || wordOrBlank(name, value);
    menu.replaceChildren(...values.map((value) => new Option(words(value), value)));
  }
  for (const option of menu.options) {
    markOdds(option, order, name, option.value);
  }
  menu.value = chosen;
  return listed.includes(chosen);
}

/** @type {Maker} */
export function select(name, onChange) {
  const menu = element("select", { id: name, name });
  const note = element("p", { class: "hint" });
  const node = labelled(name, menu);
  node.append(note);
  return {
    node,
    show(order) {
      fillMenu(menu, order, "");
      const listed = order.parameters[name]?.values?.find(({ value }) => value === menu.value);
      note.textContent = listed?.description ?? "";
      menu.onchange = () => onChange(setting(order, name, menu.value));
    },
  };
}

/** @type {Maker} */
export function selectOrBox(name, onChange) {
  const { label, example } = FIELDS[name];
  const menu = element("select", { id: name, name });
  const { input, write } = textBox(name, onChange);
  Object.assign(input, { id: "", ariaLabel: `${label}, other`, placeholder: `Or ${example}` });
  return {
    node: labelled(name, menu, input),
    show(order) {
      write(fillMenu(menu, order, "Other") ? "" : wished(order, name));
      menu.onchange = () => onChange(setting(order, name, menu.value));
    },
  };
}
