// Runs the commands that the README, the docs and --help show, in a folder that has samples/.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, readdirSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { memchart, program, root, scratch } from "./support.mjs";

function run(name, commands) {
  const cwd = scratch(name.replaceAll("/", "-"));
  mkdirSync(cwd);
  cpSync(join(root, "samples"), join(cwd, "samples"), { recursive: true });
  const env = { ...process.env, PATH: dirname(program) + delimiter + process.env.PATH };
  for (const command of commands) {
    const result = spawnSync("bash", ["-o", "pipefail", "-c", command], { cwd, env, encoding: "utf8", maxBuffer: 2 ** 28 });
    const ruleHeld = result.status === 1 && command.includes("--fail-if");
    assert.ok(result.status === 0 || ruleHeld, `${command}\nexit ${result.status}: ${result.stderr}`);
  }
}

function commandsIn(text) {
  const lines = text.replaceAll("\\\n", "").split("\n").map((line) => line.trim());
  return lines.filter((line) => line.startsWith("memchart "));
}

const pages = ["README.md", ...readdirSync(join(root, "docs")).map((name) => `docs/${name}`)];
for (const page of pages.filter((name) => name.endsWith(".md"))) {
  const blocks = readFileSync(join(root, page), "utf8").match(/^ *```sh\n[^]*?^ *```/gm) ?? [];
  const commands = blocks.flatMap(commandsIn);
  if (commands.length > 0) test(`the commands of ${page} run`, () => run(page, commands));
}

const [overview] = memchart("--help").split("Examples:");
for (const [, name] of overview.matchAll(/^ {2}([a-z]+) /gm)) {
  test(`${name} --help has examples that run`, () => {
    const commands = commandsIn(memchart(name, "--help").split("Examples:")[1]);
    assert.ok(commands.length > 0);
    run(name, commands);
  });
}
