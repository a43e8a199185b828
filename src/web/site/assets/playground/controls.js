// Keeps the form and the query in step. A control's name is its parameter's name.
import { byId, element } from "../dom.js";
import { COLOR_NAMES, isTransparent, pickerColor } from "./colors.js";
import { DOWNLOAD_OPTIONS, randomSeed } from "./query.js";
import { isOffered, listedValue } from "./rules.js";

/**
 * @typedef {import("./query.js").Query} Query
 * @typedef {import("../service.js").Parameters} Parameters
 * @typedef {HTMLInputElement | HTMLSelectElement} Control
 */

const form = byId("controls", HTMLFormElement);
const resetColors = byId("reset-colors", HTMLButtonElement);
const controls = /** @type {Control[]} */ ([...form.querySelectorAll("[name]")]);

/** These are always in the query, so no value of theirs is left out as the default. */
const PINNED = ["w", "h"];

/** @type {Control | undefined} One that holds an unfinished edit, which an answer must not undo. */
let editing;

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
    input.checked = input.value === value;
  } else {
    input.checked = input.dataset.value ? isTransparent(value) : value === "true";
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
  select.value = value ?? "";
}

/**
 * What is chosen always stays enabled, so that a wrong choice from a URL can be left by keyboard.
 * @param {Control} control
 * @param {Query} query
 * @param {Parameters} parameters
 */
function disableImpossible(control, query, parameters) {
  const { name } = control;
  if (control instanceof HTMLInputElement && control.type === "radio") {
    control.disabled = !control.checked && !isOffered(parameters, name, control.value);
    return;
  }
  control.disabled = !isOffered(parameters, name) && !query[name];
  for (const option of control.querySelectorAll("option")) {
    option.disabled = !option.selected && !isOffered(parameters, name, option.value);
  }
}

/**
 * @param {Query} query
 * @param {Parameters} parameters
 */
export function showControls(query, parameters) {
  /** @param {string} name */
  const valueOf = (name) => query[name] ?? parameters[name]?.default;
  for (const control of controls) {
    if (control instanceof HTMLSelectElement) {
      writeSelect(control, valueOf(control.name));
    } else if (control !== editing) {
      writeInput(control, query);
    }
    if (!DOWNLOAD_OPTIONS.includes(control.name)) {
      disableImpossible(control, query, parameters);
    }
  }
  resetColors.disabled = !COLOR_NAMES.some((name) => query[name]);
  const algorithm = listedValue(parameters, "algo", valueOf("algo"));
  byId("algorithm-note", HTMLElement).textContent = algorithm?.description ?? "";
}

/**
 * Gives a control the service's default and range. What the page itself states comes first.
 * @param {Control} control
 * @param {import("../service.js").Parameter} parameter
 */
function prepare(control, { default: usual = "", minimum, maximum }) {
  if (control instanceof HTMLSelectElement) {
    for (const option of control.options) {
      option.defaultSelected = option.value === usual;
    }
  } else if (control.type === "radio") {
    control.defaultChecked = control.value === usual;
  } else if (control.type === "checkbox") {
    control.defaultChecked = usual === "true";
  } else if (control.type === "number" || control.type === "range") {
    control.min ||= String(minimum);
    control.max ||= String(maximum);
    if (!control.closest(".slider")) {
      control.placeholder ||= usual;
    } else if (!PINNED.includes(control.name)) {
      control.defaultValue = usual;
    }
  }
}

/**
 * @param {Parameters} parameters beside a query that sets nothing
 * @param {(changes: Query) => void} onDraft while a control is still being dragged or typed in
 * @param {(changes: Query) => void} onChange
 */
export function connectControls(parameters, onDraft, onChange) {
  const options = (parameters.algo?.values ?? []).map(
    ({ value }) => new Option(value[0].toUpperCase() + value.slice(1), value),
  );
  form.querySelector("[name=algo]")?.append(...options);

  for (const control of controls) {
    const parameter = parameters[control.name];
    if (parameter) {
      prepare(control, parameter);
    }
    const changes = () => ({ [control.name]: read(control) });
    control.addEventListener("input", () => (editing = control));
    control.addEventListener("blur", () => (editing = undefined));
    control.addEventListener("change", () => {
      editing = undefined;
      onChange(changes());
    });
    if (control.matches("[type=range], [type=color], [data-live]")) {
      control.addEventListener("input", () => control.value && onDraft(changes()));
    }
  }
  byId("dice", HTMLElement).addEventListener("click", () => onChange({ seed: randomSeed() }));
  resetColors.addEventListener("click", () => {
    onChange(Object.fromEntries(COLOR_NAMES.map((name) => [name, ""])));
  });
}
