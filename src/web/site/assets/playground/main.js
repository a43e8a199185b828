// The playground: the address bar holds the query, and every part of the page shows it.
import { connectMaskPicker, showMaskPicker } from "../mask/picker.js";
import { connectGame, offerGame } from "../play/game.js";
import { Problem, askJson } from "../service.js";
import { connectControls, showControls } from "./controls.js";
import { connectCopying, showSnippet } from "./copy.js";
import { connectDownloads, showDownloads } from "./downloads.js";
import { connectPreview, showPreview, showProblem } from "./preview.js";
import { encode, parse } from "./query.js";
import { applies, change } from "./rules.js";

/** @typedef {import("./query.js").Query} Query */

/**
 * @param {import("../service.js").Algorithm[]} algorithms
 * @param {import("../docs/spec.js").Spec} spec
 */
function start(algorithms, spec) {
  /** @type {Query} */
  let query = {};
  let showing = Promise.resolve();

  /** @param {Query} next */
  async function show(next) {
    query = next;
    showControls(next, algorithms);
    showMaskPicker(next.mask, applies("mask", next, algorithms));
    const shown = await showPreview(next);
    if (query === next) {
      showSnippet(shown && { query, picture: shown.picture });
      showDownloads(shown?.maze);
      offerGame(shown && { query, ...shown });
    }
  }

  /** @param {Query} changes */
  function draft(changes) {
    showing = show(change(query, changes, algorithms));
  }

  /** @param {Query} changes */
  function commit(changes) {
    draft(changes);
    const search = `?${encode(query)}`;
    if (search !== location.search) {
      history.pushState(null, "", search);
    }
  }

  function followAddress() {
    showing = show(parse(location.search, spec.components.parameters));
    history.replaceState(null, "", `?${encode(query)}${location.hash}`);
  }

  connectControls(algorithms, draft, commit);
  connectPreview(commit);
  connectMaskPicker((mask) => commit({ mask }));
  connectCopying(() => showing);
  connectDownloads(() => query);
  connectGame(() => showing);
  addEventListener("popstate", followAddress);
  followAddress();
}

Promise.all([askJson("algorithms"), askJson("openapi.json")]).then(
  ([{ algorithms }, spec]) => start(algorithms, spec),
  (error) => showProblem(Problem.from(error), {}),
);
