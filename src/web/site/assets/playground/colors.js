// The colours that the pickers show.
import { scratchCanvas } from "../mask/trace.js";

/** @type {Record<string, Record<string, string>>} The service's defaults. */
const THEMES = {
  light: { color: "#000000", bg: "#ffffff", path_color: "#dc2626" },
  dark: { color: "#e6e9ee", bg: "#111418", path_color: "#ff6b6b" },
};

export const COLOR_NAMES = Object.keys(THEMES.light);

/** @param {string} color as the switch writes it, or as the service reads it */
export function isTransparent(color) {
  return /^(transparent|[\da-f]{6}00)$/.test(color);
}

/**
 * A colour parameter's value as #rrggbb, the only form that a picker takes.
 * @param {string} name
 * @param {import("./query.js").Query} query
 */
export function pickerColor(name, query) {
  const prefersDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const isDark = query.theme === "dark" || (query.theme === "auto" && prefersDark);
  const fallback = THEMES[isDark ? "dark" : "light"][name];

  // A canvas ignores a colour that it cannot read, and gives opaque ones back as #rrggbb.
  const context = scratchCanvas(1, 1);
  for (const candidate of [fallback, `${query[name]}`, `#${query[name]}`]) {
    context.fillStyle = candidate;
  }
  const color = String(context.fillStyle);
  return color.startsWith("#") ? color : fallback;
}
