// A download for each format.
import { byId, element } from "../dom.js";
import { Problem, ask } from "../service.js";
import { mazeUrl } from "./query.js";
import { listedValue } from "./rules.js";
import { toast } from "./toast.js";

/**
 * @typedef {import("./query.js").Query} Query
 * @typedef {object} Download
 * @property {string} label
 * @property {string} file
 * @property {(query: Query) => string} url
 * @property {string} [format] that it depends on, if that is not its file's extension
 */

/** @param {Query} query */
function series({ count = "12", first }) {
  return { count, first };
}

/** @param {Query} query */
function book(query) {
  const { paper, per_page, answers = "true" } = query;
  return mazeUrl("pdf", query, {
    ...series(query),
    paper,
    per_page,
    solve: `${answers === "true"}`,
  });
}

/** @param {Query} query */
function text(query) {
  const { style, span, wall_char, floor_char } = query;
  return mazeUrl("txt", query, { style, span, wall_char, floor_char });
}

/** @type {Download[]} */
const DOWNLOADS = [
  { label: "SVG", file: "maze.svg", url: (query) => mazeUrl("svg", query) },
  { label: "PNG", file: "maze.png", url: (query) => mazeUrl("png", query) },
  { label: "PDF", file: "maze.pdf", url: (query) => mazeUrl("pdf", query, { paper: query.paper }) },
  { label: "Puzzle book", file: "maze-book.pdf", url: book },
  {
    label: "JSON",
    file: "maze.json",
    url: (query) => mazeUrl("json", query, { include: query.include }),
  },
  {
    label: "NDJSON",
    file: "mazes.ndjson",
    url: (query) => mazeUrl("ndjson", query, { ...series(query), include: query.include }),
  },
  { label: "Text", file: "maze.txt", url: text },
  {
    label: "Tiled map",
    file: "maze.tmj",
    url: (query) => mazeUrl("tmj", query, { span: query.span }),
  },
  { label: "Tiles", file: "tiles.png", url: () => "tiles.png", format: "tmj" },
];

const buttons = DOWNLOADS.map(({ label }) =>
  element("button", { type: "button", "aria-label": `Download ${label}`, disabled: "" }, label),
);

/**
 * It is fetched first, because a plain link would save an error as though it were the maze.
 * @param {Download} download
 * @param {Query} query
 */
async function save({ file, url }, query) {
  try {
    const href = URL.createObjectURL(await (await ask(url(query))).blob());
    element("a", { href, download: file }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    toast(Problem.from(error).message);
  }
}

/** @param {import("../service.js").Parameters | undefined} parameters undefined with no maze */
export function showDownloads(parameters) {
  DOWNLOADS.forEach(({ file, format = file.split(".")[1] }, index) => {
    const conflict = parameters && listedValue(parameters, "format", format)?.conflict;
    buttons[index].disabled = !parameters || Boolean(conflict);
    buttons[index].title = conflict?.detail ?? "";
  });
}

/** @param {() => Promise<Query>} settledQuery */
export function connectDownloads(settledQuery) {
  DOWNLOADS.forEach((download, index) => {
    buttons[index].addEventListener("click", async () => save(download, await settledQuery()));
  });
  byId("download-buttons", HTMLElement).append(...buttons);
}
