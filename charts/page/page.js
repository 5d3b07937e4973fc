"use strict";
// What every page does with its figures. The files of this folder are one script on the page.
/* global expandCells, standaloneSvg, svgElement */
/* exported element, prepareFigures */

/**
 * Text goes in as text, never as markup.
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {string} className
 * @param {...(Node | string)} content
 */
function element(name, className, ...content) {
  const made = document.createElement(name);
  if (className) made.className = className;
  made.append(...content);
  return made;
}

/**
 * @param {string} name
 * @param {string} type
 * @param {string} content
 */
function saveFile(name, type, content) {
  const link = element("a", "");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {Element | null} script Holds deflated text in base64. */
function unpacked(script) {
  const bytes = Uint8Array.from(atob(script?.textContent ?? ""), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate-raw"))).text();
}

/**
 * @param {HTMLElement} figure
 * @param {SVGSVGElement} picture
 */
function downloadButtons(figure, picture) {
  const title = picture.getAttribute("aria-label") ?? "figure";
  const stem = figure.dataset.file ?? title.replace(/\W+/g, "-").replace(/^-|-$/g, "").slice(0, 60);
  const caption = figure.querySelector("figcaption > *")?.textContent ?? title;
  const formats = [
    { label: "SVG", extension: "svg", type: "image/svg+xml", write: () => standaloneSvg(picture) },
    { label: "draw.io", extension: "drawio", type: "application/vnd.jgraph.mxfile", write: () => unpacked(document.getElementById(figure.querySelector("data")?.value ?? "")) },
  ];
  const buttons = formats.map(({ label, extension, type, write }) => {
    const button = element("button", "button", label);
    button.title = `Download as ${label}`;
    button.setAttribute("aria-label", `Download as ${label}: ${caption}`);
    button.addEventListener("click", async () => saveFile(`${stem || "figure"}.${extension}`, type, await write()));
    return button;
  });
  return element("span", "downloads", ...buttons);
}

/** @param {Iterable<HTMLElement>} figures */
function prepareFigures(figures) {
  for (const figure of figures) {
    const picture = figure.querySelector("svg");
    if (!picture || figure.querySelector(".downloads")) continue;
    expandCells(figure);
    (figure.querySelector("figcaption") ?? figure).append(downloadButtons(figure, picture));
  }
}

/** @param {SVGGraphicsElement} twin Shows its surroundings in a corner of the screen. */
function showInset(twin) {
  const { x, y } = twin.getBBox();
  const around = twin.closest("[data-name]") ?? twin;
  const copy = /** @type {Element} */ (around.cloneNode(true));
  document.body.append(svgElement("svg", { id: "twin", viewBox: `${x - 200} ${y - 70} 420 160`, "aria-hidden": "true" }, copy));
}

let isPinned = false;

/**
 * Lights every element of a figure that stands for the same thing as the one pointed at. A click
 * keeps them lit until the next.
 * @param {Event} event
 */
function lightTwins(event) {
  if (isPinned && event.type !== "click") return;
  const pointed = event.target instanceof Element ? event.target.closest("[data-twin]") : null;
  isPinned = event.type === "click" && !!pointed && !(isPinned && pointed.matches(".lit"));
  document.getElementById("twin")?.remove();
  for (const lit of document.querySelectorAll(".lit")) lit.classList.remove("lit");
  const key = CSS.escape(pointed?.getAttribute("data-twin") ?? "");
  const twins = [...(pointed?.closest("svg")?.querySelectorAll(`[data-twin="${key}"]`) ?? [])];
  for (const twin of twins) twin.classList.add("lit");
  const unseen = twins.find((twin) => {
    const { top, bottom } = twin.getBoundingClientRect();
    return bottom < 0 || top > innerHeight;
  });
  if (unseen instanceof SVGGraphicsElement) showInset(unseen);
}

/** @param {Element} cell */
function addCopyButton(cell) {
  const text = cell.textContent?.trim() ?? "";
  const button = element("button", "button copy", "Copy");
  button.setAttribute("aria-label", `Copy as ${cell.previousElementSibling?.textContent}`);
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(text);
    button.textContent = "Copied";
  });
  cell.append(button);
}

document.addEventListener("pointerover", lightTwins);
document.addEventListener("click", lightTwins);
// A report prepares each of its kernels as it is opened.
document.addEventListener("DOMContentLoaded", () => {
  const inReport = document.getElementById("ranking");
  document.querySelectorAll(".copyable td").forEach(addCopyButton);
  prepareFigures(inReport ? [] : document.querySelectorAll("figure"));
});
