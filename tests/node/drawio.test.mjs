// Opens each kind of draw.io output in draw.io's own viewer, and compares what it shows with our SVG.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadViewer, measureSvg, viewFile } from "./drawio-viewer.mjs";
import { memchart, needsBrowser, withPage } from "./support.mjs";

const awkward = "k<float>";
const titled = ["--title", awkward];
const renamed = ["--rename", `transpose.*=${awkward}`];
const before = "samples/transpose-before";

// Each must show the awkward name somewhere on its first page.
const commands = [
  ["diff", "samples/transpose-before", "samples/transpose-after", ...titled],
  ["diff", "samples/transpose-before", "samples/transpose-after", "--size", "column", ...titled],
  ["diff", "--trend", "samples/transpose-before", "samples/transpose-after", "samples/transpose-after", ...titled],
  ["chart", before, "--top", "2", ...renamed],
  ["chart", before, "--size", "column", "--theme", "dark", ...renamed],
  ["diff", before, "samples/transpose-after", "--top", "1", ...renamed],
  ["diff", before, "samples/transpose-after", "--size", "column", ...renamed],
  ["chart", "samples/nvidia/before.ncu-rep", ...titled],
  ["chart", "samples/gpgpusim.log", "--size", "page", ...titled],
  ["occupancy", "--arch", "sm_90", "--threads", "256", "--registers", "64", ...titled],
  ["banks", "samples/banks/transpose.yaml", ...titled],
  ["banks", "samples/banks/gemm.yaml", "--size", "column", ...titled],
  ["diagram", "cuda", ...titled],
  ["diagram", "hip", "--size", "column", ...titled],
  ["diagram", "mi210", "--profile", before, ...titled],
];

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

function checkPage({ cells, written }, { labels, corners }) {
  assert.equal(cells.length, written, "the viewer lost cells");
  assert.deepEqual(cells.filter((cell) => !cell.drawn), [], "cells that are not drawn");
  for (const edge of cells.filter((cell) => cell.isEdge)) {
    assert.ok(edge.attached, `${edge.id} is not attached`);
    for (const point of edge.route) {
      assert.ok(corners.some((corner) => apart(corner, point) < 1.5), `${edge.id} takes another route`);
    }
  }
  const shown = cells.filter((cell) => cell.text);
  const texts = (items) => items.map((item) => item.text.trim()).filter(Boolean).sort();
  assert.deepEqual(texts(shown), texts(labels));
  for (const cell of shown) {
    const twins = labels.filter((label) => label.text.trim() === cell.text.trim());
    assert.ok(twins.some((label) => apart(label, cell.centre) < 3), `${cell.id} is out of place, at ${JSON.stringify(cell.centre)}`);
  }
}

// Wide enough that the viewer shrinks nothing.
const viewport = { width: 4000, height: 1000 };

test("draw.io's viewer", needsBrowser, (suite) =>
  withPage(async (page, problems) => {
    await loadViewer(page);
    for (const command of commands) {
      await suite.test(`shows ${command.join(" ")}`, async () => {
        const scenes = await measureSvg(page, memchart(...command, "--format", "svg"));
        for (const format of ["drawio", "drawio.svg"]) {
          const pages = await viewFile(page, memchart(...command, "--format", format));
          assert.equal(pages.length, scenes.length);
          pages.forEach((viewed, index) => checkPage(viewed, scenes[index]));
          assert.ok(pages[0].cells.some((cell) => cell.text?.includes(awkward)));
        }
        assert.deepEqual(problems, []);
      });
    }
    await suite.test("shows a filled drawing, whose labels are HTML", async () => {
      const filled = memchart("chart", before, ...renamed, "--template", "samples/drawings/memory-path.drawio");
      const [{ cells }] = await viewFile(page, filled);
      assert.match(cells.find((cell) => cell.id === "heading").text, /^k<float> takes \d+ µs$/);
    });
  }, { viewport }),
);
