// A download for each format: of the maze on show, and of the whole series if there is one.
import { byId, element } from "../dom.js";
import { Problem, ask } from "../service.js";
import { mazeUrl } from "./query.js";
import { conflictOf, spelledOut } from "./rules.js";
import { toast } from "./toast.js";
import { FORMAT_LABELS, inFormWords } from "./wording.js";

/**
 * @typedef {import("./preview.js").Shown} Shown
 * @typedef {{format: string, isSeries: boolean, button: HTMLButtonElement}} Download
 */

const SERIES_FORMATS = ["pdf", "ndjson", "npy"];

/**
 * @param {string} format
 * @param {boolean} isSeries
 * @returns {Download}
 */
function offer(format, isSeries) {
  const label = FORMAT_LABELS[format];
  const name = `Download ${isSeries ? "all as " : ""}${label}`;
  const button = element("button", { type: "button", "aria-label": name, disabled: "" }, label);
  return { format, isSeries, button };
}

const singleFormats = Object.keys(FORMAT_LABELS).filter((format) => format !== "ndjson");
const downloads = [
  ...SERIES_FORMATS.map((format) => offer(format, true)),
  ...singleFormats.map((format) => offer(format, false)),
];

/**
 * A lone worksheet's PDF holds the maze and its answer, whichever of them is on show.
 * @param {Download} download
 * @param {Shown} shown
 */
function orderFor({ format, isSeries }, { whole, single }) {
  return isSeries || (format === whole.format && !whole.query.count) ? whole : single;
}

/**
 * It is fetched first, because a plain link would save an error as though it were the maze.
 * @param {string} url
 */
async function save(url) {
  const response = await ask(url);
  const download = response.headers.get("Content-Disposition")?.match(/"(.+)"/)?.[1] ?? "";
  const href = URL.createObjectURL(await response.blob());
  element("a", { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  toast(`Saved ${download}`);
}

/** @param {Shown | undefined} shown undefined while there is no maze */
export function showDownloads(shown) {
  const count = Number(shown?.whole.query.count ?? 0);
  byId("series-row", HTMLElement).hidden = count === 0;
  byId("series-heading", HTMLElement).textContent = `All ${count.toLocaleString("en")}`;
  byId("download-heading", HTMLElement).textContent = count > 0 ? "This maze" : "Download";
  for (const download of downloads) {
    const { format, button } = download;
    const order = shown && orderFor(download, shown);
    const conflict = order && conflictOf(order.parameters, "format", format);
    button.disabled = !order;
    button.title = conflict ? inFormWords(conflict.detail) : "";
    button.classList.toggle("at-odds", Boolean(conflict));
    button.classList.toggle("main", order === shown?.whole && format === order?.format);
  }
}

/**
 * @param {() => Promise<Shown | undefined>} settled waits for the maze that was last asked for
 * @param {(heading: string, problem: Problem, retry: () => void) => void} onProblem
 */
export function connectDownloads(settled, onProblem) {
  for (const download of downloads) {
    const { format, button } = download;
    button.addEventListener("click", async () => {
      if (button.ariaBusy === "true") {
        return;
      }
      button.ariaBusy = "true";
      try {
        const shown = await settled();
        await (shown && save(mazeUrl(format, spelledOut(orderFor(download, shown)))));
      } catch (error) {
        const heading = `The ${FORMAT_LABELS[format]} download cannot be made`;
        onProblem(heading, Problem.from(error), () => button.click());
      }
      button.ariaBusy = "false";
    });
  }
  /** @param {boolean} isSeries */
  const buttons = (isSeries) =>
    downloads.filter((each) => each.isSeries === isSeries).map(({ button }) => button);
  byId("series-buttons", HTMLElement).append(...buttons(true));
  byId("download-buttons", HTMLElement).prepend(...buttons(false));
}
