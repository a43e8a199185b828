// The copy buttons, and the box that shows what they copy.
import { byId, element } from "../dom.js";
import { SNIPPETS } from "./snippets.js";
import { toast } from "./toast.js";

/** @typedef {{query: import("./query.js").Query, picture: HTMLImageElement}} Subject */

const box = byId("snippet", HTMLTextAreaElement);
const buttons = Object.keys(SNIPPETS).map((name) =>
  element(
    "button",
    { type: "button", value: name, "aria-label": `Copy ${name}`, disabled: "" },
    name,
  ),
);

let chosen = buttons[0];
/** @type {Subject | undefined} */
let subject;

/** @param {Subject | undefined} next undefined while there is no maze */
export function showSnippet(next) {
  subject = next;
  box.value = next ? SNIPPETS[chosen.value](next.query, next.picture) : "";
  for (const button of buttons) {
    button.disabled = !next;
    button.classList.toggle("chosen", button === chosen);
  }
}

async function copy() {
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    // Plain HTTP has no clipboard API, except on localhost.
    box.select();
    return document.execCommand("copy");
  }
}

/** @param {() => Promise<void>} settled waits for the maze that was last asked for */
export function connectCopying(settled) {
  for (const button of buttons) {
    button.addEventListener("click", async () => {
      await settled();
      chosen = button;
      showSnippet(subject);
      if (subject) {
        toast((await copy()) ? `Copied ${button.value}` : "It is selected: copy it from the box.");
      }
    });
  }
  byId("copy-buttons", HTMLElement).append(...buttons);
}
