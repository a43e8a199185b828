// The card that says what went wrong, with the buttons that mend it.
import { byId, element } from "../dom.js";
import { decode, removing } from "./query.js";
import { inFormWords, labelOf, settingInWords } from "./wording.js";

/**
 * @typedef {import("./query.js").Query} Query
 * @typedef {import("../service.js").Problem} Problem
 * @typedef {{label: string, act: () => void}} Mend
 */

const card = byId("problem", HTMLElement);

/** @param {Query} changes */
function changesInWords(changes) {
  const settings = Object.entries(changes).map(([name, value]) =>
    value ? settingInWords(name, value) : `the usual ${labelOf(name)}`,
  );
  return settings.join(", ");
}

/**
 * The changes that may mend a problem, the likeliest first.
 * @param {Problem} problem
 * @param {Query} wish
 * @param {Query | undefined} lastGood the last wish that gave a maze
 * @returns {{label: string, changes: Query}[]}
 */
export function remediesFor({ advice, parameter, isPassing }, wish, lastGood) {
  if (isPassing) {
    return [];
  }
  const remedies = [];
  if (advice) {
    remedies.push({ label: `Use ${changesInWords(decode(advice))}`, changes: decode(advice) });
  }
  const changed = Object.keys({ ...wish, ...lastGood }).filter(
    (name) => lastGood && wish[name] !== lastGood[name],
  );
  const isJustChanged = parameter !== undefined && changed.includes(parameter);
  if (!advice && parameter && wish[parameter] && !isJustChanged) {
    remedies.push({ label: `Reset “${labelOf(parameter)}”`, changes: removing([parameter]) });
  }
  if (parameter === "ends" && !wish.ends) {
    remedies.push({ label: "Add a start and an end", changes: { ends: "corners" } });
  }
  if (changed.length > 0) {
    const changes = Object.fromEntries(changed.map((name) => [name, lastGood?.[name]]));
    remedies.push({ label: "Undo", changes });
  }
  return remedies;
}

/**
 * @param {string} heading
 * @param {{message: string, parameter?: string}} problem
 * @param {Mend[]} mends
 */
export function showProblem(heading, { message, parameter }, mends) {
  const buttons = mends.map(({ label, act }, index) => {
    const button = element("button", { type: "button", class: "button" }, label);
    button.classList.toggle("primary", index === 0);
    button.addEventListener("click", () => {
      hideProblem();
      act();
    });
    return button;
  });
  card.hidden = false;
  byId("problem-heading", HTMLElement).textContent = heading;
  byId("problem-detail", HTMLElement).textContent = inFormWords(message, parameter);
  byId("mends", HTMLElement).replaceChildren(...buttons);
  card.scrollIntoView({ block: "nearest" });
}

export function hideProblem() {
  if (card.contains(document.activeElement)) {
    byId("stage", HTMLElement).focus({ preventScroll: true });
  }
  card.hidden = true;
}
