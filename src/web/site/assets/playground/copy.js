// The copy buttons, and the box that shows what they copy.
import { byId, element } from "../dom.js";
import { Problem, ask } from "../service.js";
import { mazeUrl } from "./query.js";
import { conflictOf, spelledOut } from "./rules.js";
import { SNIPPETS } from "./snippets.js";
import { toast } from "./toast.js";

/** @typedef {import("./preview.js").Shown} Shown */

const box = byId("snippet", HTMLTextAreaElement);
const buttons = Object.keys(SNIPPETS).map((name) =>
  element(
    "button",
    { type: "button", value: name, "aria-label": `Copy ${name}`, disabled: "" },
    name,
  ),
);

let chosen = buttons[0].value;

/** @param {string} name */
export function chooseSnippet(name) {
  chosen = name;
}

/** @param {Shown | undefined} shown undefined while there is no maze */
export function showSnippet(shown) {
  box.value = shown ? SNIPPETS[chosen].write(shown) : "";
  for (const button of buttons) {
    const { format } = SNIPPETS[button.value];
    const conflict = shown && format && conflictOf(shown.single.parameters, "format", format);
    button.disabled = !shown;
    button.classList.toggle("chosen", button.value === chosen);
    button.classList.toggle("at-odds", Boolean(conflict));
  }
}

async function copyBox() {
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    // Plain HTTP has no clipboard API, except on localhost.
    box.select();
    return document.execCommand("copy");
  }
}

/**
 * @param {string} name
 * @param {Shown} shown
 * @throws {Problem} if the snippet's own format cannot show this maze
 */
async function copy(name, shown) {
  const { format } = SNIPPETS[name];
  if (format && format !== shown.whole.format) {
    await (await ask(mazeUrl(format, spelledOut(shown.single)))).blob();
  }
  chosen = name;
  showSnippet(shown);
  toast((await copyBox()) ? `Copied ${name}` : "It is selected: copy it from the box.");
}

/**
 * @param {() => Promise<Shown | undefined>} settled waits for the maze that was last asked for
 * @param {(heading: string, problem: Problem, retry: () => void) => void} onProblem
 */
export function connectCopying(settled, onProblem) {
  for (const button of buttons) {
    button.addEventListener("click", async () => {
      const shown = await settled();
      try {
        await (shown && copy(button.value, shown));
      } catch (error) {
        onProblem(`No ${button.value} of this maze`, Problem.from(error), () => button.click());
      }
    });
  }
  byId("copy-buttons", HTMLElement).append(...buttons);
}
