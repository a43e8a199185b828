// An outline from a picture that is chosen or dropped: the picture, its tracing and a threshold.
import { announce, element } from "../dom.js";
import { hideProblem, showProblem } from "../playground/problem.js";
import { counted } from "../playground/wording.js";
import { Problem } from "../service.js";
import { findInk } from "./ink.js";
import { readPixels } from "./pixels.js";
import { trace } from "./trace.js";

/**
 * @typedef {import("./trace.js").Tracing} Tracing
 * @typedef {{pixels: ImageData, ink: import("./ink.js").Ink, tracing: Tracing}} Source
 */

const ADVICE = "Bold shapes on a plain ground work best.";

/**
 * @param {HTMLCanvasElement} canvas
 * @param {ImageData} pixels
 */
function paint(canvas, pixels) {
  Object.assign(canvas, { width: pixels.width, height: pixels.height });
  canvas.getContext("2d")?.putImageData(pixels, 0, 0);
}

/** @param {import("./bitmap.js").Bitmap} shape */
function silhouette({ width, height, ink }) {
  const pixels = new ImageData(width, height);
  ink.forEach((pixel, index) => (pixels.data[4 * index + 3] = 255 * pixel));
  return pixels;
}

/**
 * @param {File} file
 * @returns {Promise<Source>}
 */
async function readSource(file) {
  const pixels = await readPixels(file);
  const ink = findInk(pixels);
  const tracing = ink && trace(ink, ink.threshold);
  if (!ink || !tracing) {
    throw new Problem(`No shape stands out there. ${ADVICE}`);
  }
  return { pixels, ink, tracing };
}

/** @param {(file: File | undefined) => void} onFile */
function acceptDrops(onFile) {
  /** @param {DragEvent} event */
  function track(event) {
    const hasFile = event.dataTransfer?.types.includes("Files") ?? false;
    if (hasFile) {
      event.preventDefault();
    }
    document.body.classList.toggle("dropping", hasFile && event.type === "dragover");
  }
  addEventListener("dragover", track);
  addEventListener("dragleave", track);
  addEventListener("drop", (event) => {
    track(event);
    onFile(event.dataTransfer?.files[0]);
  });
}

/** @param {import("../form/widgets.js").OnChange} onChange */
export function picturePanel(onChange) {
  const chooser = element("input", { type: "file", id: "picture", accept: "image/*", hidden: "" });
  const original = element("canvas", { role: "img", "aria-label": "Your picture" });
  const traced = element("canvas", { role: "img", "aria-label": "Its outline", class: "traced" });
  const threshold = element("input", { type: "range", min: 2, max: 98 });
  const another = element("button", { type: "button", class: "quiet" }, "Choose another picture");
  const note = element("p", { class: "hint", role: "status" });
  const slider = element("label", {}, "Threshold", threshold);
  const tracer = element("div", { class: "tracer" }, original, traced, slider);
  const panel = element("div", {}, tracer, note, another);
  const browse = () => chooser.click();
  /** @type {Source | undefined} */
  let source;

  /** @param {File | undefined} file */
  async function use(file) {
    try {
      if (file) {
        source = await readSource(file);
        threshold.valueAsNumber = Math.round(100 * source.ink.threshold);
        paint(original, source.pixels);
        paint(traced, silhouette(source.tracing.shape));
        panel.closest("details")?.setAttribute("open", "");
        onChange({ mask: source.tracing.mask, w: `${source.tracing.columns}`, h: "", invert: "" });
      }
    } catch (error) {
      if (!(error instanceof Problem)) {
        throw error;
      }
      showProblem("No outline from that file", error, [
        { label: "Choose another picture", act: browse },
        { label: "Close", act: hideProblem },
      ]);
    }
  }

  function retrace() {
    const tracing = source && trace(source.ink, threshold.valueAsNumber / 100);
    if (source && tracing) {
      source = { ...source, tracing };
      paint(traced, silhouette(tracing.shape));
      onChange({ mask: tracing.mask }, { control: "threshold" });
    } else {
      announce(note, "Nothing is left at that threshold.");
    }
  }

  chooser.addEventListener("change", () => {
    void use(chooser.files?.[0]);
    chooser.value = ""; // or choosing the same file again would not be a change
  });
  threshold.addEventListener("change", retrace);
  another.addEventListener("click", browse);
  acceptDrops(use);

  /**
   * @param {string | undefined} mask undefined if the outline is no picture
   * @param {number | undefined} bridges
   */
  function show(mask, bridges) {
    const current = mask && source?.tracing.mask === mask ? source : undefined;
    const remarks = [current ? "" : "An outline of your own is in use."];
    if (current?.tracing.isDoubtful) {
      remarks.push(`This picture may be hard to recognise in a maze. ${ADVICE}`);
    }
    if (bridges) {
      remarks.push(`Its pieces are joined by ${counted(bridges, "bridge")}.`);
    }
    note.classList.toggle("warning", Boolean(current?.tracing.isDoubtful));
    panel.hidden = !mask;
    tracer.hidden = !current;
    announce(note, remarks.join(" ").trim());
  }
  return { node: element("div", { class: "picture" }, chooser, panel), show, browse };
}
