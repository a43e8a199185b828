// Eight headings, and how they are shared among the exits of a cell of any shape.

/**
 * @typedef {{name: string, angle: number, keys: string[]}} Heading
 * @typedef {{cell: number, angle: number}} Exit
 */

/**
 * In the order of a 3 by 3 pad. Angles are degrees clockwise from the right. Keys are named by
 * their place, so the block around S works on any layout.
 * @type {Heading[]}
 */
export const HEADINGS = [
  { name: "up-left", angle: -135, keys: ["KeyQ", "Numpad7"] },
  { name: "up", angle: -90, keys: ["ArrowUp", "KeyW", "Numpad8"] },
  { name: "up-right", angle: -45, keys: ["KeyE", "Numpad9"] },
  { name: "left", angle: 180, keys: ["ArrowLeft", "KeyA", "Numpad4"] },
  { name: "right", angle: 0, keys: ["ArrowRight", "KeyD", "Numpad6"] },
  { name: "down-left", angle: 135, keys: ["KeyZ", "Numpad1"] },
  { name: "down", angle: 90, keys: ["ArrowDown", "KeyS", "KeyX", "Numpad2"] },
  { name: "down-right", angle: 45, keys: ["KeyC", "Numpad3"] },
];

/**
 * @param {Heading} heading
 * @param {Exit} exit
 */
function degreesApart(heading, exit) {
  return Math.abs(((heading.angle - exit.angle + 540) % 360) - 180);
}

/**
 * Gives each exit a heading of its own, best fits first, so that keys can reach every one.
 * @param {Exit[]} exits
 */
export function assignHeadings(exits) {
  const pairs = HEADINGS.flatMap((heading) => exits.map((exit) => ({ heading, exit })));
  pairs.sort((a, b) => degreesApart(a.heading, a.exit) - degreesApart(b.heading, b.exit));
  /** @type {Map<Heading, Exit>} */
  const assigned = new Map();
  for (const { heading, exit } of pairs) {
    if (!assigned.has(heading) && ![...assigned.values()].includes(exit)) {
      assigned.set(heading, exit);
    }
  }
  return assigned;
}

/**
 * The exit that a heading means: its own, or else one that lies roughly that way. This lets four
 * arrow keys serve on slanted corridors.
 * @param {Heading} heading
 * @param {Exit[]} exits
 * @param {number | undefined} cameFrom a cell, which is the last choice among rough matches
 */
export function exitToward(heading, exits, cameFrom) {
  const rough = exits.filter((exit) => degreesApart(heading, exit) < 44);
  const onward = rough.find((exit) => exit.cell !== cameFrom);
  return assignHeadings(exits).get(heading) ?? onward ?? rough.at(0);
}
