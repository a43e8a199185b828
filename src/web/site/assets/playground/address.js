// The address bar, which holds the job and every setting, whether it applies just now or not.
import { JOBS } from "./jobs.js";
import { amend, decode, encode } from "./query.js";
import { readSearch } from "./rules.js";

/** @typedef {{job: import("./jobs.js").Job, wish: import("./query.js").Query}} State */

/** @type {string | undefined} The control that made the newest entry of the history. */
let author;
let written = location.search;

/**
 * @param {AbortSignal} signal
 * @returns {Promise<State>}
 */
export async function readAddress(signal) {
  const { job: name, format, size, ...given } = await readSearch(location.search, signal);
  const job =
    JOBS.find((each) => each.name === name) ??
    JOBS.find((each) => each.format === format) ??
    JOBS[0];
  // Bookmarks of release 1.0.0's page may hold `answers`, which was a switch of the page alone.
  const wish = amend(given, { w: given.w ?? size, h: given.h ?? size, answers: "" });
  return { job, wish: Object.keys(wish).length > 0 ? wish : decode(job.start) };
}

/** @param {State} state */
function searchOf({ job, wish }) {
  return `?${encode({ job: job === JOBS[0] ? "" : job.name, ...wish })}`;
}

/** @param {State} state */
export function rewriteAddress(state) {
  if (searchOf(state) !== location.search) {
    history.replaceState(history.state, "", searchOf(state) + location.hash);
  }
  written = location.search;
}

/**
 * @param {State} state
 * @param {string} [control] a run of changes from the same one makes a single entry
 */
export function pushAddress(state, control) {
  const continues = control !== undefined && control === author;
  if (!continues && searchOf(state) !== location.search) {
    history.pushState(null, "", searchOf(state));
    author = control;
  }
  rewriteAddress(state);
}

/** @param {() => void} onMove when Back or Forward leads to other settings */
export function watchAddress(onMove) {
  addEventListener("popstate", () => {
    author = undefined;
    if (location.search !== written) {
      written = location.search;
      onMove();
    }
  });
}
