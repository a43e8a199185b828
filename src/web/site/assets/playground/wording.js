// The service speaks of a URL's names. This puts its messages in the form's words.
import { FIELDS, wordFor } from "../form/fields.js";

/** @type {Record<string, string>} */
export const FORMAT_LABELS = {
  svg: "SVG",
  png: "PNG",
  pdf: "PDF",
  html: "Game",
  json: "JSON",
  txt: "Text",
  tmj: "Tiled map",
  ndjson: "NDJSON",
  npy: "NumPy",
};

const QUOTED = '"[^"]*"';
const SETTINGS = String.raw`\b[a-z_]+=[^\s&]*?(?:&[a-z_]+=[^\s&]*?)*(?=[.,;:]?(?:\s|$))`;
const WORD = String.raw`[\w-]+`;
const TOKENS = new RegExp(`${QUOTED}|${SETTINGS}|${WORD}`, "g");

const NEVER_ENGLISH = /_|^(bg|color|algo)$/;

/** Many names are plain English too, and are taken as names only where a noun has no article. */
const BEFORE_A_NAME =
  /(^|[.,] |\b(with|valid|out|add|needs|but|and|or|than|lower|both|use|give|leave|varies) )$/i;

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string} name */
export function labelOf(name) {
  return FIELDS[name]?.label ?? name;
}

/**
 * @param {string} name
 * @param {string} value
 */
export function settingInWords(name, value) {
  return `${labelOf(name)}: ${value ? wordFor(name, value) : "as usual"}`;
}

/**
 * @param {string} token
 * @param {string} before the message up to it
 * @param {string | undefined} blamed
 */
function translate(token, before, blamed) {
  if (token.startsWith('"')) {
    return token;
  }
  if (/^[1-9]\d{4,14}$/.test(token)) {
    return Number(token).toLocaleString("en");
  }
  if (token.includes("=")) {
    const settings = [...new URLSearchParams(token)].map((pair) => settingInWords(...pair));
    return `“${settings.join(", ")}”`;
  }
  if (Object.hasOwn(FIELDS, token) && (BEFORE_A_NAME.test(before) || NEVER_ENGLISH.test(token))) {
    return `“${labelOf(token)}”`;
  }
  if (Object.hasOwn(FORMAT_LABELS, token)) {
    return FORMAT_LABELS[token];
  }
  const isOffered = blamed === "ends" && /Use [^.]*$/.test(before);
  return isOffered && FIELDS.ends.words?.[token] ? `“${wordFor("ends", token)}”` : token;
}

/**
 * @param {string} message
 * @param {string} [blamed] the parameter at fault
 */
export function inFormWords(message, blamed) {
  const worded = message
    .replace(/\b(a|the|this|large) mask\b/gi, (_, word) =>
      word.toLowerCase() === "a" ? `${word}n outline` : `${word} outline`,
    )
    .replace(TOKENS, (token, at, whole) => translate(token, whole.slice(0, at), blamed));
  return worded.replace(/(^|\. )[a-z]/g, (opening) => opening.toUpperCase());
}
