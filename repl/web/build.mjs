// Builds `dist`, which is committed so that installing the program needs no Node.

import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

rmSync("dist", { recursive: true, force: true });
const common = { bundle: true, minify: true, target: "es2022", outdir: "dist", metafile: true, lineLimit: 500 };
const builds = await Promise.all([
  build({
    ...common,
    format: "esm",
    entryPoints: { app: "src/app.tsx", editor: "src/script/editor.ts", worker: "src/transport/worker.ts" },
    external: ["./editor.js"],
  }),
  // A replay page goes about alone, so it carries the notice of the one library in it.
  build({
    ...common,
    entryPoints: { replay: "src/replay.tsx" },
    banner: { js: `/* This script includes Preact.\n${licence("preact")}\n*/` },
  }),
]);
for (const file of ["index.html", "icon.svg"]) copyFileSync(`src/${file}`, `dist/${file}`);

const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile.inputs));
const libraries = new Set(inputs.flatMap((path) => path.match(/^node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? []));
const notices = [...libraries].sort().map((name) => `== ${name}\n\n${licence(name)}\n`);
writeFileSync("dist/licences.txt", `The workbench's pages include these libraries.\n\n${notices.join("\n")}`);

function licence(library) {
  const folder = `node_modules/${library}`;
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (file) return readFileSync(`${folder}/${file}`, "utf8").trim();

  // A library that has no such file gives its notices in the comment that opens its code.
  const { main, license, author, homepage } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const [notices] = readFileSync(`${folder}/${main}`, "utf8").match(/^\/\*!.*?\*\//s);
  return `By ${author}, under the ${license} licence: ${homepage}\n\n${notices}`;
}
