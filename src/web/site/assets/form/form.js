// The form: the job's own fields first, the rest folded away, and a note under any that waits.
import { byId, element } from "../dom.js";
import { removing } from "../playground/query.js";
import { conflictOf, findRivals } from "../playground/rules.js";
import { toast } from "../playground/toast.js";
import { counted, inFormWords, labelOf } from "../playground/wording.js";
import { Problem } from "../service.js";
import { segments, select, selectOrBox, tiles } from "./choices.js";
import { colors } from "./colors.js";
import { FIELDS, GROUPS } from "./fields.js";
import { outline } from "./outline.js";
import { box, seed, slider, toggle } from "./widgets.js";

/**
 * @typedef {import("./widgets.js").Order} Order
 * @typedef {import("./widgets.js").OnChange} OnChange
 * @typedef {object} Slot
 * @property {import("./widgets.js").Widget} widget
 * @property {string[]} names of the parameters that it sets
 * @property {HTMLElement} node
 * @property {HTMLElement} notes
 */

/** @type {Record<string, import("./widgets.js").Maker>} */
const NARROW = { box, seed, select, switch: toggle };
/** @type {Record<string, import("./widgets.js").Maker>} */
const WIDE = { colors, outline, segments, selectOrBox, slider, tiles };

const form = byId("controls", HTMLFormElement);
const waitingButton = byId("waiting", HTMLButtonElement);

/** @type {Map<string, Slot>} */
const slots = new Map();
/** @type {OnChange} */
let change;
/** @type {import("../playground/jobs.js").Job | undefined} */
let arranged;

const folds = Object.entries(GROUPS).map(([title, fields]) => {
  const inUse = element("span", { class: "hint" });
  const body = element("div", { class: "fields" });
  const node = element("details", {}, element("summary", {}, title, inUse), body);
  return { names: Object.keys(fields), node, body, inUse };
});

/** @param {string[]} names */
function nodesOf(names) {
  return names.flatMap((name) => slots.get(name)?.node ?? []);
}

/** @param {import("../playground/jobs.js").Job} job */
export function arrangeForm(job) {
  if (job === arranged) {
    return;
  }
  arranged = job;
  byId("job-title", HTMLElement).textContent = job.title;
  byId("job-lead", HTMLElement).textContent = job.lead;
  byId("job-fields", HTMLElement).replaceChildren(...nodesOf(job.fields));
  for (const { names, node, body } of folds) {
    body.replaceChildren(...nodesOf(names.filter((name) => !job.fields.includes(name))));
    node.open = false;
  }
  form.scrollTop = 0;
}

/**
 * @param {string} label
 * @param {() => void} act
 */
function quietButton(label, act) {
  const button = element("button", { type: "button", class: "quiet" }, label);
  button.addEventListener("click", act);
  return button;
}

/**
 * @param {Order} order
 * @param {string} name
 */
async function insistOn(order, name) {
  try {
    const rivals = await findRivals(order, name);
    const isHopeless = rivals.length === Object.keys(order.query).length;
    if (isHopeless) {
      toast("It does not go with this starting point. Choose another from the gallery.");
    } else {
      change(removing(rivals));
      toast(`Reset ${rivals.map((rival) => `“${labelOf(rival)}”`).join(", ")}`);
    }
  } catch (error) {
    toast(Problem.from(error).message);
  }
}

/**
 * @param {Order} order
 * @param {import("../service.js").Conflict} conflict
 */
function waitingNote(order, { parameter, detail }) {
  const insist = quietButton("Use it now", () => insistOn(order, parameter));
  const forget = quietButton("Forget it", () => change(removing([parameter])));
  return element(
    "p",
    { class: "warning waiting-note" },
    element("strong", {}, "Kept for later. "),
    inFormWords(detail, parameter),
    element("span", {}, ...(FIELDS[parameter].isDependent ? [] : [insist]), forget),
  );
}

/**
 * @param {Slot} slot
 * @param {Order} order
 */
function showNotes({ names, node, notes }, order) {
  const waiting = order.waiting.filter(({ parameter }) => names.includes(parameter));
  const isNews = waiting.length > 0 && !notes.hasChildNodes();
  notes.replaceChildren(...waiting.map((conflict) => waitingNote(order, conflict)));
  node.classList.toggle("waits", waiting.length > 0);
  if (isNews) {
    node.closest("details")?.setAttribute("open", "");
  }
}

/**
 * @param {Order} order
 * @param {string} name
 */
function hasUse({ wish, parameters }, name) {
  const isIdle = conflictOf(parameters, name)?.parameter === name || parameters[name]?.idle;
  return name in parameters && (name in wish || !FIELDS[name].isDependent || !isIdle);
}

/**
 * @param {Order} order
 * @param {import("./widgets.js").Shown} [shown] once the maze has come
 */
export function showForm(order, shown) {
  for (const [name, slot] of slots) {
    slot.node.hidden = !hasUse(order, name);
    slot.widget.show(order, shown);
    if (!shown) {
      showNotes(slot, order);
    }
  }
  for (const { node, body, inUse } of folds) {
    const held = [...slots.values()].filter((slot) => body.contains(slot.node));
    const given = held.flatMap(({ names }) => names).filter((name) => order.wish[name]);
    node.hidden = held.every((slot) => slot.node.hidden);
    inUse.textContent = given.map(labelOf).join(", ");
  }
  const waiting = form.querySelectorAll(".waiting-note").length;
  waitingButton.hidden = waiting === 0;
  waitingButton.textContent = `${counted(waiting, "setting")} kept for later`;
  form.hidden = false;
}

/** @param {OnChange} onChange */
export function connectForm(onChange) {
  change = onChange;
  for (const [name, { widget: kind, isWide }] of Object.entries(FIELDS)) {
    if (kind) {
      const widget = (NARROW[kind] ?? WIDE[kind])(name, onChange);
      const notes = element("div", { class: "notes" });
      const node = element("div", { class: "field" }, widget.node, notes);
      node.classList.toggle("wide", isWide || kind in WIDE);
      slots.set(name, { widget, names: [name, ...(widget.others ?? [])], node, notes });
    }
  }
  form.append(...folds.map(({ node }) => node));
  form.addEventListener("submit", (event) => event.preventDefault());
  waitingButton.addEventListener("click", () => {
    const button = form.querySelector(".waiting-note button");
    button?.closest("details")?.setAttribute("open", "");
    button?.scrollIntoView({ block: "center" });
    /** @type {HTMLElement | null} */ (button)?.focus({ preventScroll: true });
  });
}
