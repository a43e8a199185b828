// The API reference. It is drawn from the spec as the page opens, so the two cannot disagree.
import { byId, element } from "../dom.js";
import { Problem, askJson } from "../service.js";
import { outline } from "./chapters.js";
import { drawContents } from "./contents.js";
import { drawEntry } from "./entry.js";
import { prose } from "./pieces.js";
import { keepPlace } from "./place.js";
import { examples } from "./samples.js";

const reference = byId("reference", HTMLElement);

/** @param {import("./chapters.js").Chapter} chapter */
function drawChapter({ id, part, title, entries }) {
  const heading = element("h2", {}, title, " ", element("span", { class: "eyebrow" }, part));
  return element("section", { id }, heading, element("div", {}, ...entries.map(drawEntry)));
}

function unfoldButton() {
  const button = element("button", { class: "button", type: "button" }, "Unfold all");
  const folded = () => reference.querySelector("details:not([open])") !== null;
  button.addEventListener("click", () => {
    const open = folded();
    reference.querySelectorAll("details").forEach((entry) => (entry.open = open));
  });
  const relabel = () => (button.textContent = folded() ? "Unfold all" : "Fold all");
  reference.addEventListener("toggle", relabel, { capture: true });
  return button;
}

/** @param {import("./spec.js").Spec} spec */
function draw(spec) {
  const { introduction, chapters } = outline(spec);
  const source = element("a", { href: "openapi.yaml" }, "openapi.yaml");
  const version = element("span", {}, `Version ${spec.info.version} · `, source);
  reference.append(
    element("p", { class: "lead" }, spec.info.summary),
    ...prose(introduction),
    element("p", {}, ...examples(spec.info)),
    element("p", { class: "facts edition" }, version, unfoldButton()),
    ...chapters.map(drawChapter),
  );
  drawContents(chapters);
  keepPlace();
}

askJson("openapi.json").then(draw, (error) => {
  reference.append(element("p", { role: "alert" }, Problem.from(error).message));
});
