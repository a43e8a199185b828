// Keeps the form and the query in step. A control's name is its parameter's name.
import { byId, element } from "../dom.js";
import { COLOR_NAMES, pickerColor } from "./colors.js";
import { isOn, randomSeed } from "./query.js";
import { allows, applies, chosenAlgorithm, needsEnds } from "./rules.js";

/**
 * @typedef {import("./query.js").Query} Query
 * @typedef {import("../service.js").Algorithm} Algorithm
 * @typedef {HTMLInputElement | HTMLSelectElement} Control
 */

const form = byId("controls", HTMLFormElement);
const resetColors = byId("reset-colors", HTMLButtonElement);
const controls = /** @type {Control[]} */ ([...form.querySelectorAll("[name]")]);

/**
 * @param {Control} control
 * @returns {string} empty if it is at its default
 */
function read(control) {
  if (control instanceof HTMLSelectElement) {
    return control.selectedOptions[0].defaultSelected ? "" : control.value;
  }
  switch (control.type) {
    case "checkbox":
      if (control.checked === control.defaultChecked) {
        return "";
      }
      return control.dataset.value ?? String(control.checked);
    case "radio":
      return control.defaultChecked ? "" : control.value;
    case "color":
      return control.value.slice(1);
    default:
      return control.value === control.defaultValue ? "" : control.value;
  }
}

/**
 * @param {HTMLInputElement} input
 * @param {Query} query
 */
function writeInput(input, query) {
  const value = query[input.name];
  if (input.type === "color") {
    input.value = pickerColor(input.name, query);
  } else if (input.type !== "checkbox" && input.type !== "radio") {
    input.value = value ?? input.defaultValue;
  } else if (value === undefined) {
    input.checked = input.defaultChecked;
  } else if (input.type === "radio") {
    input.checked = input.value === value.toLowerCase();
  } else {
    input.checked = input.dataset.value ? input.dataset.value === value : isOn(value);
  }
}

/**
 * A value from the address bar that the list lacks, such as pick=75, joins it while it is in use.
 * @param {HTMLSelectElement} select
 * @param {string | undefined} value
 */
function writeSelect(select, value) {
  select.querySelector(".typed")?.remove();
  const options = [...select.options];
  if (value && !options.some((option) => option.value === value)) {
    select.append(element("option", { class: "typed", value }, value));
  }
  select.value = value ?? options.find((option) => option.defaultSelected)?.value ?? "";
}

/**
 * What is chosen always stays enabled, so that a wrong choice from a URL can be left by keyboard.
 * @param {Control} control
 * @param {Query} query
 * @param {Algorithm[]} algorithms
 */
function disableImpossible(control, query, algorithms) {
  const { name } = control;
  control.disabled = !applies(name, query, algorithms) && !query[name];
  if (control instanceof HTMLSelectElement) {
    for (const option of control.options) {
      option.disabled = !option.selected && !allows(name, option.value, query, algorithms);
    }
  } else if (control.type === "radio" && !control.checked) {
    control.disabled ||= !allows(name, control.value, query, algorithms);
  }
}

/**
 * @param {Query} query
 * @param {Algorithm[]} algorithms
 */
export function showControls(query, algorithms) {
  /** @type {Query} */
  const shown = { ends: needsEnds(query) ? "corners" : undefined, ...query };
  for (const control of controls) {
    if (control instanceof HTMLSelectElement) {
      writeSelect(control, shown[control.name]);
    } else {
      writeInput(control, shown);
    }
    disableImpossible(control, query, algorithms);
  }
  resetColors.disabled = !COLOR_NAMES.some((name) => query[name]);
  byId("algorithm-note", HTMLElement).textContent = chosenAlgorithm(query, algorithms).description;
}

/**
 * @param {Algorithm[]} algorithms
 * @param {(changes: Query) => void} onDraft while a control is still being dragged or typed in
 * @param {(changes: Query) => void} onChange
 */
export function connectControls(algorithms, onDraft, onChange) {
  const options = algorithms.map(({ name }, index) => {
    const label = name[0].toUpperCase() + name.slice(1);
    return new Option(label, name, index === 0);
  });
  form.querySelector("[name=algo]")?.append(...options);

  for (const control of controls) {
    const changes = () => ({ [control.name]: read(control) });
    control.addEventListener("change", () => onChange(changes()));
    if (control.matches("[type=range], [type=color], [data-live]")) {
      control.addEventListener("input", () => control.value && onDraft(changes()));
    }
  }
  byId("dice", HTMLElement).addEventListener("click", () => onChange({ seed: randomSeed() }));
  resetColors.addEventListener("click", () => {
    onChange(Object.fromEntries(COLOR_NAMES.map((name) => [name, ""])));
  });
}
