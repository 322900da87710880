import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

const outdir = 'dist/page';

const { metafile } = await build({
  entryPoints: ['main.ts', 'style.css', 'index.html'].map((name) => `src/practice/page/${name}`),
  loader: { '.html': 'copy' },
  outdir,
  bundle: true,
  format: 'esm',
  target: 'es2022',
  minify: true,
  metafile: true,
});

// The bundle holds other people's libraries, whose licences must travel with it.
const libraries = Object.keys(metafile.inputs).flatMap(
  (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
);
const notices = [...new Set(libraries)].map((folder) => {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  return [`${name} ${version} (${license})`, ...files.map((file) => readFileSync(join(folder, file), 'utf8'))].join(
    '\n\n',
  );
});
writeFileSync(join(outdir, 'licences.txt'), notices.join('\n\n'));
