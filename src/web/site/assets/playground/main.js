// The playground: one wish, which the service resolves, and which every part of the page shows.
import { arrangeForm, connectForm, showForm } from "../form/form.js";
import { Problem } from "../service.js";
import { pushAddress, readAddress, rewriteAddress, watchAddress } from "./address.js";
import { chooseSnippet, connectCopying, showSnippet } from "./copy.js";
import { connectDownloads, showDownloads } from "./downloads.js";
import { connectGallery, showGallery } from "./gallery.js";
import { JOBS, formatOf } from "./jobs.js";
import { connectGame, offerGame } from "./play.js";
import { beginLoading, connectPager, endLoading, hidePreview, showPreview } from "./preview.js";
import { hideProblem, remediesFor, showProblem } from "./problem.js";
import { amend, decode, randomSeed } from "./query.js";
import { lean, resolve } from "./rules.js";
import { loadSubject } from "./subject.js";

/**
 * @typedef {import("./query.js").Query} Query
 * @typedef {import("./jobs.js").Job} Job
 * @typedef {import("./preview.js").Shown} Shown
 */

/** @type {import("./address.js").State} */
let state = { job: JOBS[0], wish: {} };
let leaf = 0;
/** @type {Query | undefined} */
let lastGood;
/** @type {Promise<Shown | undefined>} */
let showing = Promise.resolve(undefined);

/**
 * Without a seed, each request would get another maze, unless the date is the seed.
 * @param {Query} wish
 */
function seeded(wish) {
  return wish.seed || wish.every ? wish : amend(wish, { seed: randomSeed() });
}

/**
 * @param {AbortSignal} signal
 * @param {boolean} isFinal false in the middle of a drag, which the address does not follow
 */
async function load(signal, isFinal = true) {
  const order = await resolve(state.wish, formatOf(state.job, state.wish), signal);
  state = { ...state, wish: order.wish };
  if (isFinal) {
    rewriteAddress(state);
  }
  showForm(order);
  const [fault] = order.unread;
  if (fault) {
    throw new Problem(fault.detail, fault.parameter ?? Object.keys(decode(fault.pair))[0]);
  }
  const shown = await showPreview(await loadSubject(order, leaf, signal), signal);
  showForm(order, shown);
  lastGood = order.wish;
  return shown;
}

/**
 * @param {Problem} problem
 * @param {Query | undefined} before a wish to go back to
 * @param {() => void} retry
 */
function mendsFor(problem, before, retry) {
  const mends = remediesFor(problem, state.wish, before).map(({ label, changes }) => ({
    label,
    act: () => change(changes),
  }));
  return problem.isPassing ? [{ label: "Try again", act: retry }] : mends;
}

/** @param {Shown | undefined} shown */
function offer(shown) {
  showSnippet(shown);
  showDownloads(shown);
  offerGame(shown && lean(shown.single));
  endLoading();
  return shown;
}

/** @param {(signal: AbortSignal) => Promise<Shown>} work which overtakes any that came before */
function update(work) {
  const signal = beginLoading();
  showing = work(signal).then(
    (shown) => {
      hideProblem();
      return offer(shown);
    },
    (error) => {
      if (signal.aborted) {
        return showing;
      }
      const problem = Problem.from(error);
      const startOver = { label: "Start over", act: () => begin(state.job) };
      const mends = mendsFor(problem, lastGood, () => update(work));
      showProblem("That maze cannot be made", problem, mends.length > 0 ? mends : [startOver]);
      hidePreview();
      return offer(undefined);
    },
  );
}

/** @type {import("../form/widgets.js").OnChange} */
function change(changes, { control, isDragging = false } = {}) {
  state = { ...state, wish: seeded(amend(state.wish, changes)) };
  update((signal) => load(signal, !isDragging));
  if (!isDragging) {
    pushAddress(state, control);
  }
}

/** @param {import("./address.js").State} next */
function enter({ job, wish }) {
  state = { job, wish: seeded(wish) };
  leaf = 0;
  lastGood = undefined;
  showGallery(job);
  arrangeForm(job);
  chooseSnippet(job.snippet);
}

/** @param {Job} job */
function begin(job) {
  enter({ job, wish: decode(job.start) });
  change({});
}

/** @param {AbortSignal} signal */
async function followAddress(signal) {
  enter(await readAddress(signal));
  return load(signal);
}

/**
 * The maze itself is fine, so the card can simply be closed.
 * @param {string} heading
 * @param {Problem} problem
 * @param {() => void} retry
 */
function showSideProblem(heading, problem, retry) {
  const close = { label: "Close", act: hideProblem };
  showProblem(heading, problem, [...mendsFor(problem, undefined, retry), close]);
}

connectGallery(begin);
connectForm(change);
connectPager((turned) => {
  leaf = turned;
  update(load);
});
connectCopying(() => showing, showSideProblem);
connectDownloads(() => showing, showSideProblem);
connectGame(async () => void (await showing));
watchAddress(() => update(followAddress));
update(followAddress);
