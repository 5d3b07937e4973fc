"use strict";
// Writes a scene as a draw.io file on demand, so that a page need not hold each figure twice.
// It follows src/output/drawio/, and a test holds the two together.
/* exported drawioFile */

/**
 * @typedef {object} Cell
 * @property {string} id
 * @property {Item} item
 * @property {Item} [label] The text that it shows: the item itself, or a box's heading.
 * @property {Rect} bounds
 * @property {Cell} [parent]
 * @property {Cell[]} [ends] Of an edge.
 */

/** @param {number} value */
const brief = (value, digits = 2) => +value.toFixed(digits);

/** @param {Rect} rect */
const centreOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** @param {string} text */
const escapeXml = (text) => text.replace(/[&<>"'\n]/g, (character) => `&#${character.charCodeAt(0)};`);

/**
 * @param {string} name
 * @param {Record<string, string | number | undefined>} attributes
 */
function xml(name, attributes, content = "") {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${escapeXml(String(typeof value === "number" ? brief(value, 4) : value))}"`);
  return `<${name}${written.join("")}${content ? `>${content}</${name}>` : "/>"}`;
}

/**
 * The label that is painted right after a box, and on it, becomes the box's own text.
 * @param {Item} box
 * @param {Item | undefined} next
 */
function headingOf(box, next) {
  const label = box.children[0] ?? next;
  if (box.kind !== "box" || label?.kind !== "text" || label.children.length || label.data.end) return undefined;
  const [outer, inner] = [box.bounds, label.bounds];
  const fits = inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width &&
    inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height;
  return fits && !label.shape.hasAttribute("transform") && !(label.tooltip && box.tooltip) ? label : undefined;
}

/**
 * @param {Item} container
 * @param {Cell[]} cells
 * @param {Cell} [parent]
 */
function addCells(container, cells, parent) {
  let taken = parent?.label;
  container.children.forEach((item, index) => {
    if (item === taken) return;
    taken = item.kind === "text" ? item : headingOf(item, container.children[index + 1]);
    // draw.io cannot draw a shape without an area.
    const least = { line: 4, text: 1, box: 0.01, group: 0.01 }[item.kind];
    const [width, height] = [Math.max(item.bounds.width, least), Math.max(item.bounds.height, least)];
    const { x, y } = centreOf(item.bounds);
    const words = (item.data.name ?? taken?.shape.getAttribute("data-metric") ?? "").replace(/[^\w.]+/g, "-");
    const id = [item.data.joins ? "edge" : item.kind, words, cells.length + 1].filter(Boolean).join("-");
    const cell = { id, item, label: taken, parent, bounds: { x: x - width / 2, y: y - height / 2, width, height } };
    cells.push(cell);
    addCells(item, cells, cell);
  });
  return cells;
}

/** @param {Element} shape */
function strokeStyle(shape) {
  const dashes = shape.hasAttribute("stroke-dasharray") ? "dashed=1;dashPattern=3 3;fixDash=1;" : "";
  return `strokeColor=${shape.getAttribute("stroke") ?? "none"};strokeWidth=${shape.getAttribute("stroke-width") ?? 1};${dashes}`;
}

/** @param {Item} label */
function typeOf({ shape }) {
  const size = Number(shape.getAttribute("font-size") ?? 13);
  const align = { middle: "center", end: "right" }[shape.getAttribute("text-anchor") ?? ""] ?? "left";
  const bold = shape.hasAttribute("font-weight") ? "fontStyle=1;" : "";
  const style = `align=${align};spacing=0;fontSize=${size};fontColor=${shape.getAttribute("fill")};${bold}`;
  // draw.io sets large type a little lower than SVG does.
  return { align, style, sag: Math.max(0.15 * size - 1, 0) };
}

/** @param {Cell} cell */
function boxStyle({ item, label }) {
  const radius = Number(item.shape.getAttribute("rx"));
  let style = radius ? `rounded=1;absoluteArcSize=1;arcSize=${2 * radius};` : "";
  style += `fillColor=${item.shape.getAttribute("fill")};${strokeStyle(item.shape)}`;
  if (item.children.some((child) => child !== label)) style += "container=1;collapsible=0;recursiveResize=0;";
  if (!label) return style;
  const [box, text, type] = [item.bounds, label.bounds, typeOf(label)];
  const left = type.align === "left" ? text.x - box.x : 2 * (centreOf(text).x - centreOf(box).x);
  const right = box.x + box.width - text.x - text.width;
  style += type.style + (type.align === "right" ? `spacingRight=${Math.round(right)};` : `spacingLeft=${Math.round(left)};`);
  const topPadding = 5.2;
  const hangs = Math.abs(centreOf(text).y - centreOf(box).y) >= 1;
  return style + (hangs ? `verticalAlign=top;spacingTop=${Math.round(text.y - box.y - topPadding - type.sag)};` : "");
}

/** @param {Point[]} points */
const isSquare = (points) => points.slice(1).every(({ x, y }, i) => x === points[i].x || y === points[i].y);

/**
 * An end is pinned at a share of its shape's side, plus the gap by which it stands off.
 * @param {string} end
 * @param {Point} tip
 * @param {Rect} shape
 */
function pinStyle(end, tip, shape) {
  /** @type {(axis: string, at: number, size: number) => string} */
  const pin = (axis, at, size) => {
    const share = brief(Math.min(Math.max(at / size, 0), 1), 4);
    return `${end}${axis}=${share};${end}D${axis.toLowerCase()}=${brief(at - share * size)};`;
  };
  return `${pin("X", tip.x - shape.x, shape.width)}${pin("Y", tip.y - shape.y, shape.height)}${end}Perimeter=0;`;
}

/**
 * @param {Item} edge
 * @param {Cell[]} ends
 */
function edgeStyle({ shape, points, data }, [source, target]) {
  const size = Math.round(Math.max(4.4 - 0.7 * Number(shape.getAttribute("stroke-width") ?? 1), 1));
  const heads = ["start", "end"].map((end, i) =>
    data.heads?.split(" ")[i] === "1" ? `${end}Arrow=block;${end}Size=${size};` : `${end}Arrow=none;`,
  );
  return `edgeStyle=${points.length > 2 && isSquare(points) ? "orthogonalEdgeStyle" : "none"};rounded=0;` +
    strokeStyle(shape) + heads.join("") +
    pinStyle("exit", points[0], source.bounds) + pinStyle("entry", points[points.length - 1], target.bounds);
}

/**
 * As draw.io stores a stencil: percent-encoded, deflated (here into plain blocks), in base64.
 * @param {string} stencil
 */
function packStencil(stencil) {
  const blocks = encodeURIComponent(stencil).match(/.{1,65535}/g) ?? [];
  /** @param {number} size */
  const header = (size, last = false) => String.fromCharCode(+last, size & 255, size >> 8, ~size & 255, (~size >> 8) & 255);
  return btoa(blocks.map((block, i) => header(block.length, i + 1 === blocks.length) + block).join(""));
}

/**
 * A line that joins nothing, such as a rule or a key's arrow, is a shape and not a loose edge.
 * @param {Cell} cell
 */
function pathStyle({ item, bounds }) {
  const { shape, points, heads } = item;
  if (points.length === 2 && isSquare(points) && !heads.length) {
    return `line;${bounds.height > bounds.width ? "direction=south;" : ""}${strokeStyle(shape)}`;
  }
  /** @type {(corners: Point[], paint: string) => string} */
  const outline = (corners, paint) => {
    const steps = corners.map(({ x, y }, i) => xml(i ? "line" : "move", { x: x - bounds.x, y: y - bounds.y }));
    return `<path>${steps.join("")}${paint === "stroke" ? "" : "<close/>"}</path><${paint}/>`;
  };
  const drawn = heads.map((head) => outline(head, "fill")).join("") +
    outline(points, shape.localName === "polygon" ? "fillstroke" : "stroke");
  const stencil = xml("shape", { w: bounds.width, h: bounds.height, strokewidth: "inherit" }, xml("foreground", {}, drawn));
  const fill = shape.getAttribute(heads.length ? "stroke" : "fill");
  return `shape=stencil(${packStencil(stencil)});fillColor=${fill};${strokeStyle(shape)}`;
}

/** @param {Cell} cell */
function cellStyle(cell) {
  const { item, ends } = cell;
  if (item.kind === "group") return "group;";
  if (item.kind === "box") return boxStyle(cell);
  if (item.kind === "line") return ends ? edgeStyle(item, ends) : pathStyle(cell);
  const { style, sag } = typeOf(item);
  const turn = item.shape.hasAttribute("transform") ? "horizontal=0;" : "";
  return `text;verticalAlign=middle;${turn}${style}${sag > 1 ? `spacingBottom=${Math.round(2 * sag)};` : ""}`;
}

/**
 * The point of a route that is nearest to `wanted`, and where that is: from -1 to 1.
 * @param {Point[]} points
 * @param {Point} wanted
 */
function nearestOn(points, wanted) {
  let travelled = 0;
  let best = { foot: points[0], along: 0, distance: Infinity };
  points.slice(1).forEach((to, i) => {
    const from = points[i];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const length = Math.max(Math.hypot(dx, dy), 1e-9);
    const t = Math.min(Math.max(((wanted.x - from.x) * dx + (wanted.y - from.y) * dy) / length ** 2, 0), 1);
    const foot = { x: from.x + t * dx, y: from.y + t * dy };
    const distance = Math.hypot(wanted.x - foot.x, wanted.y - foot.y);
    if (distance < best.distance) best = { foot, along: travelled + t * length, distance };
    travelled += length;
  });
  return { foot: best.foot, place: (2 * best.along) / travelled - 1 };
}

/** @param {Cell} cell */
function cellGeometry({ item, bounds, parent, ends }) {
  /** @type {(point: Point, origin?: Point) => Point} */
  const within = ({ x, y }, origin = { x: 0, y: 0 }) => ({ x: x - origin.x, y: y - origin.y });
  if (ends) {
    const corners = item.points.slice(1, -1).map((point) => xml("mxPoint", within(point, parent?.bounds))).join("");
    return xml("mxGeometry", { as: "geometry", relative: 1 }, corners && xml("Array", { as: "points" }, corners));
  }
  const size = { as: "geometry", width: bounds.width, height: bounds.height };
  if (!parent?.ends) return xml("mxGeometry", { ...size, ...within(bounds, parent?.bounds) });
  const { foot, place } = nearestOn(parent.item.points, centreOf(bounds));
  return xml("mxGeometry", { ...size, x: place, relative: 1 }, xml("mxPoint", { ...within(bounds, foot), as: "offset" }));
}

/** @param {Cell} cell */
function cellXml(cell) {
  const { id, item, label, parent, ends } = cell;
  const text = label?.shape.textContent ?? "";
  const metric = label?.shape.getAttribute("data-metric") ?? undefined;
  const tooltip = escapeXml(label?.tooltip || item.tooltip) || undefined;
  const role = ends ? { edge: 1, source: ends[0].id, target: ends[1].id } : { vertex: 1 };
  const own = { style: cellStyle(cell), parent: parent?.id ?? "1", ...role };
  return metric || tooltip
    ? xml("object", { id, label: text, metric, tooltip }, xml("mxCell", own, cellGeometry(cell)))
    : xml("mxCell", { id, value: text, ...own }, cellGeometry(cell));
}

/**
 * @param {Item} scene
 * @param {string} title
 */
function drawioFile(scene, title) {
  const cells = addCells(scene, []);
  const byEnd = new Map(cells.map((cell) => [cell.item.data.end, cell]));
  for (const cell of cells) {
    const ends = cell.item.data.joins?.split(" ").flatMap((end) => byEnd.get(end) ?? []);
    cell.ends = ends?.length === 2 ? ends : undefined;
  }
  const root = xml("root", {}, ['<mxCell id="0"/>', '<mxCell id="1" parent="0"/>', ...cells.map(cellXml)].join("\n"));
  const page = { grid: 0, page: 1, pageWidth: scene.bounds.width, pageHeight: scene.bounds.height };
  const model = xml("mxGraphModel", { ...page, background: scene.shape.getAttribute("fill") ?? "none" }, root);
  return `${xml("mxfile", { host: "memchart", compressed: "false" }, xml("diagram", { id: "page-1", name: title }, model))}\n`;
}
