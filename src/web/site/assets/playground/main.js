// The playground: the address bar holds the query, and every part of the page shows it.
import { connectMaskPicker, showMaskPicker } from "../mask/picker.js";
import { Problem } from "../service.js";
import { connectControls, showControls } from "./controls.js";
import { connectCopying, showSnippet } from "./copy.js";
import { connectDownloads, showDownloads } from "./downloads.js";
import { connectGame, offerGame } from "./play.js";
import { beginLoading, connectPreview, showPreview, showProblem } from "./preview.js";
import { amend, encode } from "./query.js";
import { complete, describe, isOffered, readAddress, withoutConflicts } from "./rules.js";
import { resize } from "./size.js";

/**
 * @typedef {import("./query.js").Query} Query
 * @typedef {import("../service.js").Description} Description
 */

/** @type {Query} */
let query = {};
let showing = Promise.resolve();

/**
 * @param {Description} description
 * @param {AbortSignal} signal
 */
async function show({ parameters }, signal) {
  showControls(query, parameters);
  showMaskPicker(query.mask, isOffered(parameters, "mask"));
  const shown = await showPreview(query, signal);
  showSnippet({ query, picture: shown.picture });
  showDownloads(parameters);
  offerGame(query);
}

/** @param {(signal: AbortSignal) => Promise<void>} work which overtakes any that came before */
function update(work) {
  const signal = beginLoading();
  showing = work(signal).catch((error) => {
    if (!signal.aborted) {
      showProblem(Problem.from(error), query);
      showSnippet(undefined);
      showDownloads(undefined);
      offerGame(undefined);
    }
  });
}

function rewriteAddress() {
  history.replaceState(null, "", `?${encode(query)}${location.hash}`);
}

/**
 * Makes a user's change, and drops whatever it leaves without meaning.
 * @param {Query} changes
 * @param {() => void} [onSettled]
 */
function draft(changes, onSettled) {
  const asked = amend(query, changes);
  query = amend(asked, resize(query, asked));
  update(async (signal) => {
    const description = await describe(query, signal);
    query = withoutConflicts(complete(query, description), description);
    onSettled?.();
    await show(description, signal);
  });
}

/** @param {Query} changes */
function commit(changes) {
  draft(changes, rewriteAddress);
  const search = `?${encode(query)}`;
  if (search !== location.search) {
    history.pushState(null, "", search);
  }
}

/** @param {(signal: AbortSignal) => Promise<Query> | Query} read gives the address's query */
function followAddress(read) {
  update(async (signal) => {
    query = await read(signal);
    const description = await describe(query, signal);
    query = complete(query, description);
    rewriteAddress();
    await show(description, signal);
  });
}

/**
 * @param {Description} blank of a query that sets nothing
 * @param {Query} first
 */
function start(blank, first) {
  connectControls(blank.parameters, draft, commit);
  connectPreview(commit);
  connectMaskPicker((mask) => commit({ mask }));
  connectCopying(() => showing);
  connectDownloads(() => showing.then(() => query));
  connectGame(() => showing);
  addEventListener("popstate", () => {
    followAddress((signal) => readAddress(location.search, signal));
  });
  followAddress(() => first);
}

Promise.all([describe({}), readAddress(location.search)]).then(
  ([blank, first]) => start(blank, first),
  (error) => showProblem(Problem.from(error), {}),
);
