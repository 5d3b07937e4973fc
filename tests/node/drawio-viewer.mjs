/* global Editor, GraphViewer */
import { join } from "node:path";
import { root } from "./support.mjs";

/** Loads draw.io's viewer into a page, with every path that it would fetch from pointed nowhere. */
export async function loadViewer(page) {
  await page.setContent("<body style='margin:0'><div id='viewer'></div></body>");
  await page.evaluate(() => {
    const paths = ["STENCIL_PATH", "SHAPES_PATH", "STYLE_PATH", "IMAGE_PATH", "GRAPH_IMAGE_PATH", "PROXY_URL"];
    for (const name of [...paths, "mxBasePath", "mxImageBasePath"]) window[name] = "data:,";
    Object.assign(window, { mxLoadResources: false, mxLoadStylesheets: false, MathJax: {} });
  });
  await page.addScriptTag({ path: join(root, "node_modules/docusaurus-plugin-drawio/viewer.min.js") });
}

/** Runs in the browser: what the viewer makes of each page of a .drawio or .drawio.svg file. */
function viewPages(text) {
  const parsed = new DOMParser().parseFromString(text, "text/xml").documentElement;
  const file = parsed.nodeName === "svg" ? Editor.extractGraphModel(parsed, true) : parsed;

  const describe = (graph, cell) => {
    const state = graph.view.getState(cell);
    const { translate, scale } = graph.view;
    const canvas = graph.view.getCanvas().ownerSVGElement.getBoundingClientRect();
    const inModel = (x, y) => ({ x: x / scale - translate.x, y: y / scale - translate.y });
    const source = state?.getVisibleTerminalState(true);
    const shown = state?.text?.node.querySelector("text, foreignObject");
    const box = shown?.getBoundingClientRect();
    return {
      id: cell.id,
      isEdge: Boolean(cell.edge),
      drawn: Boolean(state?.shape?.node?.isConnected && (state.shape.node.firstChild || cell.style === "group;" || shown)),
      attached: Boolean(source && state.getVisibleTerminalState(false)),
      route: source && state.absolutePoints.map(({ x, y }) => ({ x: x - source.x + source.origin.x, y: y - source.y + source.origin.y })),
      text: shown?.textContent,
      centre: box && inModel(box.x + box.width / 2 - canvas.x, box.y + box.height / 2 - canvas.y),
    };
  };

  return [...file.querySelectorAll("diagram")].map((diagram, page) => {
    const container = document.getElementById("viewer");
    container.replaceChildren(document.createElement("div"));
    const { graph } = new GraphViewer(container.firstChild, file, { page, resize: true, zoom: 1, "auto-fit": false });
    const cells = Object.values(graph.model.cells).filter((cell) => cell.vertex || cell.edge);
    return {
      name: diagram.getAttribute("name"),
      written: diagram.querySelectorAll("mxCell[vertex], mxCell[edge]").length,
      cells: cells.map((cell) => describe(graph, cell)),
    };
  });
}

export function viewFile(page, text) {
  return page.evaluate(viewPages, text);
}

/** Runs in the browser: the labels and arrow tips of each scene of one of our SVGs. */
function measureScenes(text) {
  const holder = document.body.appendChild(document.createElement("div"));
  holder.innerHTML = text;
  const svg = holder.querySelector("svg");
  svg.setAttribute("width", svg.viewBox.baseVal.width);
  svg.setAttribute("height", svg.viewBox.baseVal.height);
  const stacked = [...svg.querySelectorAll(":scope > g[transform]")];
  const scenes = (stacked.length ? stacked : [svg]).map((scene) => {
    const paper = scene.querySelector("rect").getBoundingClientRect();
    const labels = [...scene.querySelectorAll("text")].map((label) => {
      const box = label.getBoundingClientRect();
      return { text: label.textContent, x: box.x + box.width / 2 - paper.x, y: box.y + box.height / 2 - paper.y };
    });
    const corners = [...scene.querySelectorAll("polyline, polygon")].flatMap((line) =>
      [...line.points].map(({ x, y }) => ({ x, y })),
    );
    return { labels, corners };
  });
  holder.remove();
  return scenes;
}

export function measureSvg(page, text) {
  return page.evaluate(measureScenes, text);
}
