import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { needsProgram } from "./support.mjs";

export const needsLatex = needsProgram("pdflatex");

/** Compiles FOLDER/NAME.tex, and gives its log and, if it compiled, its text on one line. */
export function compile(folder, name) {
  const options = { cwd: folder, encoding: "utf8" };
  const { status } = spawnSync("pdflatex", ["-halt-on-error", "-interaction=batchmode", name], options);
  const log = readFileSync(join(folder, `${name}.log`), "utf8");
  const text = status === 0 ? execFileSync("pdftotext", ["-raw", `${name}.pdf`, "-"], options) : undefined;
  return { log, text: text?.replace(/\s+/g, " ") };
}
