// Bundles the page into the package. `build.py` installs what this needs, and runs it.

import { buildSync } from "esbuild";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";

const WEB = "../src/homegame/server/web";
const LIBRARIES = ["preact", "@noble/curves", "@noble/hashes"];
const licence = (name) =>
  `/*! Includes ${name}.\n${readFileSync(`node_modules/${name}/LICENSE`)}*/\n`;

rmSync(WEB, { recursive: true, force: true });
cpSync("public", WEB, { recursive: true });
const { outputs } = buildSync({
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
}).metafile;

/** The file, and all that must be there before it runs. */
const needs = (file) => [
  basename(file),
  ...outputs[file].imports.flatMap(({ kind, path }) =>
    kind === "import-statement" ? needs(path) : [],
  ),
];

const parts = {};
for (const [file, { inputs, entryPoint }] of Object.entries(outputs)) {
  const has = (name) => Object.keys(inputs).some((input) => input.includes(`/${name}/`));
  const text = LIBRARIES.filter(has).map(licence).join("") + readFileSync(file, "utf8");
  writeFileSync(file, text);
  // The room sends these to every browser that can read them.
  writeFileSync(`${file}.gz`, gzipSync(text, { level: 9 }));
  if (entryPoint?.endsWith(".tsx")) parts[basename(entryPoint, ".tsx")] = needs(file);
}
// With this the room names a screen's files in its HTML, and they are all fetched at once.
writeFileSync(`${WEB}/parts.json`, JSON.stringify(parts));
