// Bundles the page into the package. `build.py` installs what this needs, and runs it.

import { buildSync } from "esbuild";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const WEB = "../src/homegame/server/web";

rmSync(WEB, { recursive: true, force: true });
cpSync("public", WEB, { recursive: true });
buildSync({
  entryPoints: [
    { in: "src/main.tsx", out: "page" },
    { in: "src/page.css", out: "page" },
  ],
  outdir: WEB,
  bundle: true,
  minify: true,
  format: "esm",
  // docs/hosting-a-game.md names these as the oldest browsers.
  target: ["safari15.4", "chrome100", "firefox100"],
  banner: { js: `/*! Includes Preact.\n${readFileSync("node_modules/preact/LICENSE")}*/` },
});
// The room sends these to every browser that can read them.
for (const file of [`${WEB}/page.js`, `${WEB}/page.css`]) {
  writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
}
