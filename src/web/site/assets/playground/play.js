// Play: /maze.html in a dialog. It has an entry in the history, so that Back only closes it.
import { byId, element } from "../dom.js";
import { mazeUrl } from "./query.js";

/** @typedef {import("./query.js").Query} Query */

const playButton = byId("play", HTMLButtonElement);
const dialog = byId("game", HTMLDialogElement);

/** @type {string | undefined} */
let offered;
/** @type {HTMLIFrameElement | undefined} */
let frame;

/** @param {Query | undefined} query undefined while there is no maze */
export function offerGame(query) {
  const ends = query?.ends === "none" ? "" : query?.ends;
  offered = query && mazeUrl("html", query, { ends, solve: "", animate: "", heat: "" });
  playButton.disabled = !offered;
}

/**
 * A new frame each time, since giving an old one another address would add to the history.
 * @param {string} src
 */
async function loadFrame(src) {
  frame?.remove();
  const loading = element("iframe", { src, title: "The game" });
  frame = loading;
  dialog.append(loading);
  playButton.ariaBusy = "true";
  await new Promise((resolve) => loading.addEventListener("load", resolve));
  playButton.ariaBusy = "false";
  loading.contentDocument?.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") {
      dialog.close();
    }
  });
}

/**
 * The game of the same maze goes on from where it was left.
 * @param {string} src
 */
async function openGame(src) {
  if (frame?.src !== src || !frame.contentDocument?.getElementById("board")) {
    await loadFrame(src);
  }
  if (!dialog.open) {
    history.pushState({ isPlaying: true }, "");
    dialog.showModal();
    frame?.contentWindow?.focus();
  }
}

/** @param {() => Promise<void>} settled waits for the maze that was last asked for */
export function connectGame(settled) {
  playButton.addEventListener("click", async () => {
    await settled();
    if (offered && playButton.ariaBusy !== "true") {
      await openGame(offered);
    }
  });
  byId("leave", HTMLElement).addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => history.state?.isPlaying && history.back());
  addEventListener("popstate", () => dialog.close());
}
