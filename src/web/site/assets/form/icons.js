// Line drawings on a square of 24.

/** @type {Record<string, string>} */
const PATHS = {
  "shape square": "M4 4h16v16H4zM12 4v8M4 12h3M12 16h8",
  "shape hex": "m12 2.5 8.2 4.75v9.5L12 21.5l-8.2-4.75v-9.5zM12 21.5V12l4-2.3",
  "shape triangle": "m12 3 10 17H2zM17 11.5 12 20M7 11.5h5",
  "shape circle": "M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18v5a4 4 0 1 1-4 4",
  "mask none": "M4 4h16v16H4z",
  "mask heart": "m12 20.5-7.5-8A4.9 4.9 0 0 1 12 6.3a4.9 4.9 0 0 1 7.5 6.2z",
  "mask star": "m12 3 2.8 6.1 6.7.8-5 4.5 1.4 6.6-5.9-3.3L6.1 21l1.4-6.6-5-4.5 6.7-.8z",
  "mask disc": "M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18z",
  "mask ring": "M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18zm0 5.5a3.5 3.5 0 0 0 0 7 3.5 3.5 0 0 0 0-7z",
  "mask diamond": "m12 2.5 9.5 9.5-9.5 9.5L2.5 12z",
  "mask triangle": "m12 3.5 9.5 16.5h-19z",
  "mask hexagon": "m2.5 12 4.75-8.2h9.5l4.75 8.2-4.75 8.2h-9.5z",
  "mask words": "m2.5 18 5-12 5 12m-8.5-3.5h7M21 18v-7m0 3.5a3.3 3.5 0 1 0 0 .01",
  "mask picture": "M4 5h16v14H4zM4 16l5-5 5 5 2-2 4 4M15.5 9h.01",
  dice:
    "M7 3h10a4 4 0 0 1 4 4v10a4 4 0 0 1-4 4H7a4 4 0 0 1-4-4V7a4 4 0 0 1 4-4z" +
    "M8 7.5a.5.5 0 1 0 .01 0M12 11.5a.5.5 0 1 0 .01 0M16 15.5a.5.5 0 1 0 .01 0",
};

/** @param {string} name */
export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  svg.setAttribute("class", "icon");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", PATHS[name] ?? "");
  svg.append(path);
  return svg;
}
