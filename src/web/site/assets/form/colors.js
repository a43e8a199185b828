// The colour pickers. They show what the service draws with, whether it was given or not.
import { element, scratchCanvas } from "../dom.js";
import { mazeUrl, removing } from "../playground/query.js";
import { ask } from "../service.js";
import { FIELDS } from "./fields.js";

/** @typedef {import("./widgets.js").Query} Query */

/** A corridor of three cells with its solution, and a pixel of each colour in it. */
const PROBE = { w: "3", h: "1", seed: "1", cell: "16", wall: "4", margin: "4", solve: "true" };
const SAMPLES = [
  { name: "color", word: "Walls", x: 30, y: 5 },
  { name: "bg", word: "Ground", x: 0, y: 0 },
  { name: "path_color", word: "Path", x: 30, y: 14 },
];
const NAMES = SAMPLES.map(({ name }) => name);

/** @param {string} color as the service writes it */
export function isTransparent(color) {
  return /^[\da-f]{6}00$/.test(color);
}

/** @param {string | undefined} color */
function hasHue(color) {
  return color !== undefined && color !== "00000000";
}

/**
 * A transparent ground keeps its colour, for when it comes back. All zeros means that it had none,
 * so black is kept as the next shade.
 * @param {string | undefined} ground
 * @param {boolean} isClear
 */
function withClearness(ground, isClear) {
  const color = ground?.slice(0, 6);
  if (isClear) {
    return color === "000000" ? "00000100" : `${color ?? "000000"}00`;
  }
  return color === "000000" ? "" : color?.replace("000001", "000000");
}

/** @param {Query} query */
function probeUrl({ color, bg, path_color, theme }) {
  const prefersDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const seen = theme === "auto" && prefersDark ? "dark" : theme;
  const ground = bg && isTransparent(bg) ? withClearness(bg, false) : bg;
  return mazeUrl("png", PROBE, { color, bg: ground, path_color, theme: seen });
}

/**
 * @param {string} url
 * @returns {Promise<string[]>} each sample, as #rrggbb
 */
async function readProbe(url) {
  const picture = await createImageBitmap(await (await ask(url)).blob());
  const context = scratchCanvas(picture.width, picture.height);
  context.drawImage(picture, 0, 0);
  return SAMPLES.map(({ x, y }) => {
    const channels = [...context.getImageData(x, y, 1, 1).data.slice(0, 3)];
    return `#${channels.map((level) => level.toString(16).padStart(2, "0")).join("")}`;
  });
}

/** @type {import("./widgets.js").Maker} */
export function colors(_, onChange) {
  const pickers = NAMES.map((name) =>
    element("input", { type: "color", name, "aria-label": FIELDS[name].label }),
  );
  const reset = element("button", { type: "button", class: "quiet" }, "Reset");
  const clear = element("input", { type: "checkbox", role: "switch", id: "transparent" });
  const clearSwitch = element("label", { class: "switch" }, clear, "Transparent ground");
  let probed = "";

  for (const picker of pickers) {
    const changes = () => ({ [picker.name]: picker.value.slice(1) });
    picker.addEventListener("input", () => onChange(changes(), { isDragging: true }));
    picker.addEventListener("change", () => onChange(changes(), { control: picker.name }));
  }
  reset.ariaLabel = "Reset the colours";
  reset.addEventListener("click", () => onChange(removing(NAMES)));

  /** @param {Query} query */
  async function showDefaults(query) {
    const url = (probed = probeUrl(query));
    // If the service refuses these colours, the preview says why.
    const drawn = await readProbe(url).catch(() => []);
    drawn.forEach((color, index) => {
      if (url === probed && !hasHue(query[NAMES[index]])) {
        pickers[index].value = color;
      }
    });
  }

  const swatches = pickers.map((picker, index) =>
    element("label", {}, picker, SAMPLES[index].word),
  );
  return {
    node: element(
      "div",
      { class: "colors" },
      element("div", { class: "swatches" }, ...swatches),
      element("div", { class: "swatches" }, clearSwitch, reset),
    ),
    others: NAMES.slice(1),
    show({ query }, shown) {
      reset.disabled = !NAMES.some((name) => query[name]);
      clear.checked = isTransparent(query.bg ?? "");
      clear.onchange = () => onChange({ bg: withClearness(query.bg, clear.checked) });
      for (const picker of pickers.filter(({ name }) => hasHue(query[name]))) {
        picker.value = `#${query[picker.name]?.slice(0, 6)}`;
      }
      if (shown && probeUrl(query) !== probed) {
        void showDefaults(query);
      }
    },
  };
}
