// The starting points: what each makes, and the controls that belong to it.

/**
 * @typedef {object} Job
 * @property {string} name as the address has it
 * @property {string} title
 * @property {string} lead
 * @property {string} format of what it makes
 * @property {string} start its first query
 * @property {string} sample changes that make that one small maze, for the gallery
 * @property {string[]} fields
 * @property {string} snippet the one to offer first
 */

const SIZE = ["w", "h"];

/** @type {Job[]} */
export const JOBS = [
  {
    name: "puzzle",
    title: "Puzzle",
    lead: "A maze to solve, on screen or on paper.",
    format: "svg",
    start: "algo=puzzle&difficulty=hard&w=22&h=auto&look=rounded&marks=arrows",
    sample: "w=7&solve=true",
    fields: ["shape", "mask", ...SIZE, "difficulty", "look", "seed", "solve"],
    snippet: "URL",
  },
  {
    name: "weave",
    title: "Weave",
    lead: "Passages cross over and under each other.",
    format: "svg",
    start:
      "algo=puzzle&weave=80&difficulty=hard&w=16&h=auto&cell=32&wall=2&color=1e3a8a&marks=arrows",
    sample: "w=5&wall=3",
    fields: ["weave", "mask", ...SIZE, "difficulty", "color", "seed", "solve"],
    snippet: "<img>",
  },
  {
    name: "name",
    title: "Name",
    lead: "Spell a name, or fill a picture of your own.",
    format: "svg",
    start: "text=Emma&algo=backtracker&ends=corners&look=rounded&wall=3&color=9d174d",
    sample: "text=A&w=13&wall=5",
    fields: ["mask", "shape", ...SIZE, "color", "seed", "solve"],
    snippet: "<img>",
  },
  {
    name: "worksheet",
    title: "Worksheet",
    lead: "A page to hand out, with its answer. Each child can have a different maze.",
    format: "pdf",
    start:
      "algo=puzzle&difficulty=easy&w=15&h=auto&mask=heart&ends=tips&marks=arrows&solve=true" +
      "&title=Find+the+way&caption=Name:+______________",
    sample: "w=9&solve=",
    fields: ["title", "caption", "mask", "w", "difficulty", "paper", "count", "seed", "solve"],
    snippet: "URL",
  },
  {
    name: "book",
    title: "Book",
    lead: "An interior for a print shop, rising in size and difficulty, with its key.",
    format: "pdf",
    start:
      "algo=puzzle&count=30&w=12-36&h=auto&difficulty=easy,medium,hard&shape=circle,square,hex" +
      "&marks=arrows&paper=8.5x11&binding=true&solve=true&title=Mazes",
    sample: "count=&w=8&difficulty=&shape=circle&solve=",
    fields: [
      "title",
      "count",
      "w",
      "shape",
      "difficulty",
      "paper",
      "binding",
      "solve",
      "per_page",
      "seed",
    ],
    snippet: "URL",
  },
  {
    name: "game",
    title: "Game",
    lead: "One tag puts it in your page, to play with keys, mouse or fingers.",
    format: "html",
    start: "algo=puzzle&shape=hex&w=13&h=auto&look=rounded&theme=dark",
    sample: "w=5&solve=true",
    fields: ["shape", ...SIZE, "difficulty", "theme", "look", "every", "seed"],
    snippet: "<iframe>",
  },
  {
    name: "background",
    title: "Background",
    lead: "A tile that repeats with no seam.",
    format: "svg",
    start: "wrap=both&algo=backtracker&w=12&h=auto&look=rounded&wall=5&color=f0b88c&bg=fdf0dd",
    sample: "w=6",
    fields: ["wrap", ...SIZE, "look", "color", "cell", "wall", "algo", "seed"],
    snippet: "CSS",
  },
  {
    name: "dungeon",
    title: "Dungeon",
    lead: "Rooms and corridors, as a Tiled map or as JSON.",
    format: "tmj",
    start:
      "algo=backtracker&w=32&h=22&rooms=9&prune=70&braid=15&ends=longest&wall=4&color=3b2f2a&bg=f3e6c8",
    sample: "w=9&h=9&rooms=3&room_size=2-3",
    fields: [...SIZE, "rooms", "prune", "braid", "room_size", "span", "ends", "seed"],
    snippet: "curl",
  },
  {
    name: "data",
    title: "Data set",
    lead: "Solved mazes in splits that never overlap, as NDJSON or NumPy.",
    format: "ndjson",
    start: "algo=wilson&w=10&count=1000&split=train&unique=true&length=20-40&solve=true",
    sample: "w=6&count=&unique=&length=&split=&heat=true",
    fields: ["count", "length", "split", "w", "algo", "include", "unique", "solve", "seed"],
    snippet: "curl",
  },
];

/**
 * A series is a book, unless the job is one of data.
 * @param {Job} job
 * @param {import("./query.js").Query} wish
 */
export function formatOf(job, wish) {
  if (!wish.count) {
    return job.format;
  }
  return job.snippet === "curl" ? "ndjson" : "pdf";
}
