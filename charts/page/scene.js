"use strict";
// Turns a figure of the page, as src/output/html_scene.c wrote it, into a file's SVG and a scene.
/* exported expandCells, standaloneSvg, sceneOf */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{x: number, y: number, width: number, height: number}} Rect */
/**
 * @typedef {object} Item
 * @property {"group" | "box" | "text" | "line"} kind
 * @property {Element} shape Holds its paint and text.
 * @property {Rect} bounds
 * @property {Point[]} points From tip to tip.
 * @property {Point[][]} heads
 * @property {DOMStringMap} data
 * @property {string} tooltip
 * @property {Item[]} children
 */

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";
const FIGURE_FONT = "Arial, Helvetica, 'Liberation Sans', sans-serif";

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} content
 */
function svgElement(name, attributes, ...content) {
  const element = document.createElementNS(SVG_NAMESPACE, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.append(...content);
  return element;
}

/** @param {string | null | undefined} text */
function numbersIn(text) {
  return (text?.match(/-?[\d.]+/g) ?? []).map(Number);
}

/** @param {string | null | undefined} text */
function pointsIn(text) {
  const numbers = numbersIn(text);
  return numbers.flatMap((x, i) => (i % 2 ? [] : [{ x, y: numbers[i + 1] }]));
}

/**
 * Gives each heatmap cell its own box and tooltip; the page stores them as strokes of a few paths.
 * @param {Element} root
 */
function expandCells(root) {
  for (const path of root.querySelectorAll("path[data-cells]")) {
    const strokes = numbersIn(path.getAttribute("d"));
    const height = Number(path.getAttribute("stroke-width"));
    const same = { height, rx: path.getAttribute("data-radius") ?? 0, class: `f${path.classList[0].slice(1)}` };
    const tooltips = (path.getAttribute("data-cells") ?? "").split("\n").slice(0, -1);
    const pen = { x: 0, y: 0 };
    path.replaceWith(
      ...tooltips.map((tooltip, i) => {
        const [dx, dy, width] = strokes.slice(3 * i, 3 * i + 3);
        const corner = { x: +(pen.x + dx).toFixed(2), y: +(pen.y + dy - height / 2).toFixed(2) };
        Object.assign(pen, { x: pen.x + dx + width, y: pen.y + dy });
        const box = svgElement("rect", { ...corner, width, ...same });
        return svgElement("g", {}, svgElement("title", {}, tooltip), box);
      }),
    );
  }
}

/**
 * A copy that shows the whole figure, with the colours of the page's light or fixed theme.
 * @param {SVGSVGElement} figure
 */
function paintedCopy(figure) {
  const palette = (document.body.dataset.palette ?? "").split(" ");
  const copy = /** @type {SVGSVGElement} */ (figure.cloneNode(true));
  expandCells(copy);
  for (const shape of copy.querySelectorAll("rect, text, polygon, polyline")) {
    for (const [, paint, role] of (shape.getAttribute("class") ?? "").matchAll(/\b([fs])(\d+)/g)) {
      shape.setAttribute(paint === "f" ? "fill" : "stroke", palette[Number(role)]);
    }
    shape.setAttribute("fill", shape.getAttribute("fill") ?? "none");
  }
  return copy;
}

/** @param {SVGSVGElement} figure */
function standaloneSvg(figure) {
  const copy = paintedCopy(figure);
  for (const element of copy.querySelectorAll("*")) {
    for (const name of element.getAttributeNames()) {
      if (/^(class|tabindex|role|aria-|data-(?!metric|name|twin))/.test(name)) element.removeAttribute(name);
    }
  }
  const { width, height } = rectOf(/** @type {Element} */ (copy.querySelector("rect")));
  const millimetres = Number(figure.dataset.millimetres);
  /** @param {number} length */
  const sized = (length) => (millimetres ? `${+((length * millimetres) / width).toFixed(2)}mm` : length);
  const frame = { width: sized(width), height: sized(height), viewBox: `0 0 ${width} ${height}`, role: "img" };
  const title = svgElement("title", {}, figure.getAttribute("aria-label") ?? "");
  const file = svgElement("svg", { ...frame, "font-family": FIGURE_FONT, "font-size": 13 }, title);
  for (const child of [...copy.children]) file.append("\n", child);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${new XMLSerializer().serializeToString(file)}\n`;
}

/** @param {Element} box */
function rectOf(box) {
  const [x, y, width, height] = ["x", "y", "width", "height"].map((name) => Number(box.getAttribute(name)));
  return { x, y, width, height };
}

/** @param {Point[]} points */
function rectAround(points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/**
 * @param {Element} label
 * @param {CanvasRenderingContext2D} ruler
 */
function labelBounds(label, ruler) {
  const size = Number(label.getAttribute("font-size") ?? 13);
  ruler.font = `${label.getAttribute("font-weight") ?? ""} ${size}px ${FIGURE_FONT}`;
  const length = ruler.measureText(label.textContent ?? "").width;
  const before = length * ({ middle: 0.5, end: 1 }[label.getAttribute("text-anchor") ?? ""] ?? 0);
  const ascent = 0.85 * size;
  const { x, y } = rectOf(label);
  return label.hasAttribute("transform")
    ? { x: x - ascent, y: y + before - length, width: size, height: length }
    : { x: x - before, y: y - ascent, width: length, height: size };
}

/**
 * A group starts with the item's own shapes (arrowheads, then the line), unless it has `bounds`.
 * @param {Element} element
 * @param {CanvasRenderingContext2D} ruler
 * @returns {Item}
 */
function itemOf(element, ruler) {
  const data = /** @type {SVGElement} */ (element).dataset;
  const parts = element.localName === "g" ? [...element.children] : [element];
  const tooltip = parts[0]?.localName === "title" ? (parts.shift()?.textContent ?? "") : "";
  const headCount = numbersIn(data.heads).filter(Boolean).length;
  const heads = parts.splice(0, headCount).map((head) => pointsIn(head.getAttribute("points")));
  const shape = (data.bounds ? null : parts.shift()) ?? element;
  const points = pointsIn(data.route ?? shape.getAttribute("points"));
  const item = { shape, points, heads, data, tooltip, children: parts.map((part) => itemOf(part, ruler)) };
  if (data.bounds) {
    const [x, y, width, height] = numbersIn(data.bounds);
    return { ...item, kind: "group", bounds: { x, y, width, height } };
  }
  if (shape.localName === "text") return { ...item, kind: "text", bounds: labelBounds(shape, ruler) };
  return points.length ? { ...item, kind: "line", bounds: rectAround(points) } : { ...item, kind: "box", bounds: rectOf(shape) };
}

/**
 * The page, as a box that holds everything else.
 * @param {SVGSVGElement} figure
 */
function sceneOf(figure) {
  const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  return itemOf(svgElement("g", {}, ...paintedCopy(figure).querySelectorAll(":scope > :not(desc)")), ruler);
}
