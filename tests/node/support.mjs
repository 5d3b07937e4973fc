import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = resolve(fileURLToPath(import.meta.url), "../../..");
export const shared = resolve(root, "../shared");
export const program = process.env.MEMCHART ?? join(root, "build/memchart");

/** Test options that skip a test, saying why, where the reference material is absent. */
export const needsShared = {
  skip: !existsSync(join(shared, "corpus")) && "the reference material in ../shared is absent",
};

export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Test options that skip a test where a program is not installed; in CI it fails instead. */
export function needsProgram(...names) {
  return { skip: !findProgram(...names) && !process.env.CI && `${names[0]} is not installed` };
}

const browsers = ["chromium", "chromium-browser", "google-chrome"];
export const needsBrowser = needsProgram(...browsers);

const scratchFolder = mkdtempSync(join(tmpdir(), "memchart-"));
process.on("exit", () => rmSync(scratchFolder, { recursive: true }));

export function scratch(name) {
  return join(scratchFolder, name);
}

/** Runs memchart in the project's root and returns its standard output. */
export function memchart(...args) {
  return execFileSync(program, args, { cwd: root, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 });
}

/** Gives `use` an offline page, and lists the console errors and outside requests that it makes. */
export async function withPage(use, contextOptions = {}) {
  const browser = await chromium.launch({
    executablePath: findProgram(...browsers),
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
  });
  try {
    const page = await (await browser.newContext({ offline: true, ...contextOptions })).newPage();
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    await page.route(/^(?!file:|data:|blob:)/, (route) => {
      problems.push(`request for ${route.request().url()}`);
      return route.abort();
    });
    return await use(page, problems);
  } finally {
    await browser.close();
  }
}
