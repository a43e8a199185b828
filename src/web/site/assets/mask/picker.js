// The ways to give an outline of one's own: a word, a chosen file, or a file dropped on the page.
import { announce, byId } from "../dom.js";
import { isBitmap } from "../playground/size.js";
import { Problem } from "../service.js";
import { maskFromPicture, maskFromWord } from "./trace.js";

const word = byId("word", HTMLInputElement);
const chooser = byId("picture", HTMLInputElement);
const note = byId("mask-note", HTMLElement);

const TYPING_PAUSE_MILLISECONDS = 350;

/** @type {string | undefined} The mask that the word in the box gave. */
let wordMask;
/** @type {string | undefined} */
let shownMask;

/**
 * @param {string | undefined} mask
 * @param {boolean} isPossible
 */
export function showMaskPicker(mask, isPossible) {
  word.disabled = chooser.disabled = !isPossible;
  if (mask !== shownMask && mask !== wordMask) {
    word.value = "";
  }
  shownMask = mask;
  if (isPossible) {
    announce(note, isBitmap(mask) ? "Your own outline is in use." : "");
  } else {
    announce(note, "Outlines need another algorithm or other cells.");
  }
}

/** @param {(file: File | undefined) => void} onFile */
function acceptDrops(onFile) {
  /** @param {DragEvent} event */
  function track(event) {
    const hasFile = event.dataTransfer?.types.includes("Files") ?? false;
    if (hasFile) {
      event.preventDefault();
    }
    const isHovering = hasFile && event.type === "dragover" && !chooser.disabled;
    document.body.classList.toggle("dropping", isHovering);
  }
  addEventListener("dragover", track);
  addEventListener("dragleave", track);
  addEventListener("drop", (event) => {
    track(event);
    onFile(event.dataTransfer?.files[0]);
  });
}

/** @param {(mask: string | undefined) => void} onMask */
export function connectMaskPicker(onMask) {
  /** @param {() => Promise<string> | string | undefined} trace */
  async function use(trace) {
    try {
      onMask(await trace());
    } catch (error) {
      if (!(error instanceof Problem)) {
        throw error;
      }
      announce(note, error.message);
    }
  }

  function traceWord() {
    wordMask = word.value.trim() ? maskFromWord(word.value.trim()) : undefined;
    return wordMask;
  }

  /** @param {File | undefined} file */
  function useFile(file) {
    if (file && !chooser.disabled) {
      void use(() => maskFromPicture(file));
    }
  }

  let pause = 0;
  word.addEventListener("input", () => {
    clearTimeout(pause);
    pause = setTimeout(() => use(traceWord), TYPING_PAUSE_MILLISECONDS);
  });
  chooser.addEventListener("change", () => {
    useFile(chooser.files?.[0]);
    chooser.value = ""; // or choosing the same file again would not be a change
  });
  acceptDrops(useFile);
}
