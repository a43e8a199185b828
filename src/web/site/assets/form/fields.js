// The form's words for each parameter. Values, ranges, defaults and rules come from the service.

/**
 * @typedef {object} Field
 * @property {string} label
 * @property {string} [widget] none if another field's widget sets it
 * @property {Record<string, string>} [words] for listed values that are not words themselves
 * @property {string} [blank] what it is called when it has no value
 * @property {[number, number]} [track] the useful part of a slider's range
 * @property {string} [example] of a value that is not listed
 * @property {string} [units] to follow its default
 * @property {string} [onPaper] its label in a PDF
 * @property {boolean} [isLive] the maze follows it as it is typed
 * @property {boolean} [isWide]
 * @property {boolean} [isDependent] of use only beside some other setting, and hidden till then
 */

const PERCENT = /** @type {[number, number]} */ ([0, 100]);
const LENGTHS = " px, or mm";
const DEPENDENT_BOX = { widget: "box", isDependent: true };

/** @type {Record<string, Record<string, Field>>} */
export const GROUPS = {
  "Shape and size": {
    shape: { label: "Cells", widget: "tiles" },
    mask: { label: "Outline", widget: "outline" },
    text: { label: "Words" },
    invert: { label: "Invert", isDependent: true },
    w: { label: "Width", widget: "slider", track: [2, 100] },
    h: { label: "Height", widget: "slider", track: [2, 100] },
    wrap: {
      label: "Wrap round",
      widget: "segments",
      blank: "No",
      words: { x: "Across", y: "Down" },
    },
  },
  Passages: {
    algo: { label: "Algorithm", widget: "select", isWide: true },
    difficulty: { label: "Difficulty", widget: "segments", blank: "Any" },
    weave: { label: "Crossings", widget: "slider", track: PERCENT },
    braid: { label: "Loops", widget: "slider", track: PERCENT },
    seed: { label: "Seed", widget: "seed", isLive: true, blank: "The date" },
    every: {
      label: "A new maze",
      widget: "select",
      blank: "Never",
      words: { hour: "Every hour", day: "Every day", week: "Every week" },
    },
    bias: {
      label: "Lean",
      widget: "select",
      isDependent: true,
      words: { ne: "Northeast", nw: "Northwest", se: "Southeast", sw: "Southwest" },
    },
    pick: { label: "Grow from", widget: "selectOrBox", isDependent: true, example: "75%" },
    origin: { ...DEPENDENT_BOX, label: "Carve from cell", blank: "x,y" },
    from_row: { ...DEPENDENT_BOX, label: "Endless, from row", blank: "Off" },
    from_col: { ...DEPENDENT_BOX, label: "Endless, from column" },
  },
  "Start and end": {
    ends: {
      label: "Start and end",
      widget: "select",
      isWide: true,
      words: {
        corners: "Corner to corner",
        sides: "Side to side",
        tips: "Top to bottom",
        center: "Into the middle",
        longest: "Furthest apart",
        random: "At random",
      },
    },
    marks: { label: "Marks", widget: "select", words: { true: "Dots", false: "None" } },
    start: { label: "Start cell", widget: "box", blank: "x,y" },
    end: { label: "End cell", widget: "box", blank: "x,y" },
    length: { label: "Cells in the solution", widget: "box", blank: "Any, or 30-40" },
    open: { label: "Open the wall", widget: "switch" },
    solve: { label: "Show solution", widget: "switch", onPaper: "Answer key" },
  },
  Rooms: {
    rooms: { label: "Rooms", widget: "slider", track: [0, 30] },
    prune: { label: "Fill dead ends", widget: "slider", track: PERCENT },
    hub: { label: "Central hub", widget: "slider", track: [0, 15] },
    room_size: { ...DEPENDENT_BOX, label: "Room size" },
  },
  "Look and colours": {
    look: { label: "Look", widget: "segments" },
    theme: { label: "Theme", widget: "segments", words: { auto: "Automatic" } },
    color: { label: "Wall colour", widget: "colors" },
    bg: { label: "Ground colour" },
    path_color: { label: "Path colour" },
    cell: { label: "Cell size", widget: "box", units: LENGTHS },
    wall: { label: "Wall width", widget: "box", units: LENGTHS },
    margin: { label: "Margin", widget: "box", units: LENGTHS },
    heat: { label: "Heat map", widget: "switch" },
    animate: {
      label: "Animate",
      widget: "select",
      words: { false: "Nothing", true: "The solution", carve: "The carving" },
    },
    duration: { ...DEPENDENT_BOX, label: "Seconds", blank: "To suit" },
  },
  "Titles and paper": {
    title: { label: "Title", widget: "box", isLive: true, blank: "A description" },
    caption: { label: "Caption", widget: "box", blank: "Such as No. {n}" },
    paper: {
      label: "Paper",
      widget: "selectOrBox",
      words: { "6x9": "6 × 9 in" },
      example: "8x10in",
    },
    labels: { label: "Words for start, finish and key", widget: "box", isWide: true },
    per_page: { label: "Per page", widget: "select" },
    binding: { label: "Room for binding", widget: "switch" },
  },
  Series: {
    count: { label: "How many mazes", widget: "box", blank: "One" },
    first: { ...DEPENDENT_BOX, label: "First number" },
    split: { label: "Split", widget: "segments", blank: "Any" },
    unique: { label: "No repeats", widget: "switch", isDependent: true },
  },
  "Text, tiles and data": {
    include: { label: "Also in JSON", widget: "segments" },
    style: {
      label: "Text style",
      widget: "select",
      words: { ascii: "ASCII", unicode: "Box drawing" },
    },
    span: { label: "Tiles per passage", widget: "box" },
    wall_char: { label: "Wall in blocks", widget: "box" },
    floor_char: { label: "Floor in blocks", widget: "box" },
  },
};

/** @type {Record<string, Field>} */
export const FIELDS = Object.assign({}, ...Object.values(GROUPS));

/**
 * @param {string} name
 * @param {string} value
 */
export function wordFor(name, value) {
  const spelled = value.replace(/^[a-z](?=\w)/, (initial) => initial.toUpperCase());
  const words = FIELDS[name]?.words ?? {};
  return Object.hasOwn(words, value) ? words[value] : spelled;
}
