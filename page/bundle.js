// Bundles the page into the package. `build.py` installs what this needs, and runs it.

import { build } from "esbuild";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { gzipSync } from "node:zlib";

const WEB = "../src/homegame/server/web";
const [FRONT, TABLE] = ["src/screens/front/Front.tsx", "src/screens/table/TableScreen.tsx"];
const LIBRARIES = ["preact", "@noble/curves", "@noble/hashes"];
const licence = (name) =>
  `/*! Includes ${name}.\n${readFileSync(`node_modules/${name}/LICENSE`)}*/\n`;

rmSync(WEB, { recursive: true, force: true });
cpSync("public", WEB, { recursive: true });

const OPTIONS = {
  entryPoints: [
    { in: "src/main.tsx", out: "page" },
    { in: "src/page.css", out: "page" },
    { in: "src/screens/clock/clock.css", out: "clock" },
    { in: "src/screens/study/study.css", out: "study" },
    { in: "src/screens/review/review.css", out: "review" },
  ],
  outdir: WEB,
  bundle: true,
  minify: true,
  format: "esm",
  // Each `import()` begins a part. It is named by its contents, so a browser may keep it for good.
  splitting: true,
  chunkNames: "part-[hash]",
  metafile: true,
  // docs/hosting-a-game.md names these as the oldest browsers.
  target: ["safari15.4", "chrome100", "firefox100"],
};

/** The file, and all that must be there before it runs. `files` is one side of a metafile. */
function needs(files, file, found = new Set()) {
  found.add(file);
  for (const { kind, path } of files[file]?.imports ?? [])
    if (kind === "import-statement" && !found.has(path)) needs(files, path, found);
  return found;
}

// esbuild makes a file for each set of parts that share some code, and a phone fetches six at a
// time. So each part is made to import what is sure to be there before it, which is then one file.
const { inputs: sources } = (await build({ ...OPTIONS, write: false })).metafile;
const [front, table] = [FRONT, TABLE].map((screen) => needs(sources, screen));
const common = [...front].filter((file) => table.has(file) && file.startsWith("src/"));
const before = new Map([[resolve("src/main.tsx"), common]]);
for (const { kind, path } of Object.values(sources).flatMap(({ imports }) => imports)) {
  if (kind !== "dynamic-import" || !path.startsWith("src/screens/")) continue;
  const isOverATable = path !== TABLE && needs(sources, path).has("src/screens/table/context.ts");
  before.set(resolve(path), isOverATable ? [TABLE, ...common] : common);
}
function withImports({ path }) {
  const added = before.get(path)?.map((file) => `import ${JSON.stringify(resolve(file))};`);
  return added && { contents: readFileSync(path, "utf8") + added.join(""), loader: "default" };
}
const fewFiles = { name: "few", setup: ({ onLoad }) => onLoad({ filter: /\.tsx?$/ }, withImports) };
const { outputs } = (await build({ ...OPTIONS, plugins: [fewFiles] })).metafile;

const parts = {};
for (const [file, { inputs, entryPoint }] of Object.entries(outputs)) {
  const has = (name) => Object.keys(inputs).some((input) => input.includes(`/${name}/`));
  const text = LIBRARIES.filter(has).map(licence).join("") + readFileSync(file, "utf8");
  writeFileSync(file, text);
  // The room sends these to every browser that can read them.
  writeFileSync(`${file}.gz`, gzipSync(text, { level: 9 }));
  if (entryPoint?.endsWith(".tsx"))
    parts[basename(entryPoint, ".tsx")] = [...needs(outputs, file)].map((each) => basename(each));
}
// With this the room names a screen's files in its HTML, and they are all fetched at once.
writeFileSync(`${WEB}/parts.json`, JSON.stringify(parts));
