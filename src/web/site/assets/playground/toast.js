// A short message that goes away by itself.
import { byId } from "../dom.js";

const region = byId("toast", HTMLElement);
let timer = 0;

/** @param {string} message */
export function toast(message) {
  const readingMilliseconds = 1500 + 60 * message.length;
  region.textContent = message;
  clearTimeout(timer);
  timer = setTimeout(() => region.replaceChildren(), readingMilliseconds);
}
