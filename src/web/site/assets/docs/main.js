// The API reference. It is drawn from the spec as the page opens, so the two cannot disagree.
import { byId, element } from "../dom.js";
import { Problem, askJson } from "../service.js";
import { chapters } from "./chapters.js";
import { prose } from "./pieces.js";

const reference = byId("reference", HTMLElement);
const contents = byId("contents", HTMLElement);

/** @param {import("./spec.js").Spec} spec */
function draw(spec) {
  const source = element("a", { href: "openapi.yaml" }, "openapi.yaml");
  reference.append(
    element("p", { class: "lead" }, spec.info.summary),
    ...prose(spec.info.description),
    element("p", { class: "facts" }, `Version ${spec.info.version} · `, source),
  );

  let currentPart = "";
  for (const { part, title, content } of chapters(spec)) {
    const id = `${part} ${title}`.toLowerCase().replaceAll(" ", "-");
    if (part !== currentPart) {
      currentPart = part;
      contents.append(element("p", { class: "eyebrow" }, part));
    }
    contents.append(element("a", { href: `#${id}` }, title));
    const heading = element("h2", {}, element("span", { class: "eyebrow" }, part), " ", title);
    reference.append(element("section", { id }, heading, ...content));
  }
  // The browser looked for the fragment before its target existed.
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

askJson("openapi.json").then(draw, (error) => {
  reference.append(element("p", { role: "alert" }, Problem.from(error).message));
});
