// Builds the bundle that printkit serves, and gathers the licences of the libraries in it.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const OUT = "../printkit/studio/static";

const { metafile } = await build({
  entryPoints: { studio: "src/main.tsx" },
  outdir: OUT,
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  external: ["/fonts/*"],
  legalComments: "none",
  banner: { js: "/* Built from frontend/. Its libraries are credited in LICENSES.txt. */" },
  metafile: true,
});

function licenceOf(name) {
  const folder = `node_modules/${name}`;
  const file = readdirSync(folder).find((one) => /^licen[cs]e/i.test(one));
  return `${name}\n\n${readFileSync(`${folder}/${file}`, "utf8").trim()}\n`;
}

const libraries = Object.keys(metafile.inputs)
  .map((input) => input.match(/node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1])
  .filter(Boolean);
const licences = [...new Set(libraries)].sort().map(licenceOf);
writeFileSync(`${OUT}/LICENSES.txt`, licences.join(`\n${"-".repeat(80)}\n\n`));
