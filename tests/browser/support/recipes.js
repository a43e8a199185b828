// Code from the manual, ready to run against the service under test.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";

/** The first block in that language after a heading. */
export async function readRecipe(file, heading, language, service) {
  const manual = await readFile(new URL(`../../../docs/${file}`, import.meta.url), "utf8");
  const fence = "```";
  const block = new RegExp(`^#+ ${heading}$.*?^${fence}${language}$(.*?)^${fence}$`, "ms");
  return manual.match(block)[1].replace("http://localhost:8080", new URL(service.url).origin);
}

/** Runs a Phaser game, and returns its scene once that has its keys. */
export async function startPhaser(page, game) {
  const phaser = path.dirname(createRequire(import.meta.url).resolve("phaser"));
  await page.addScriptTag({ path: path.join(phaser, "../dist/phaser.min.js") });
  await page.addScriptTag({
    content: game.replace("new Phaser.Game(", "window.game = new Phaser.Game("),
  });
  return page.waitForFunction(() => window.game.scene.scenes.find(({ keys }) => keys));
}
