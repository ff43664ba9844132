import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const sources = new Map(
  readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file) && !file.includes('generated'))
    .map((file) => [file.replace(/\.tsx?$/, ''), readFileSync(join('src', file), 'utf8')]),
);

test('an exported name has one meaning', () => {
  const owners = new Map();
  const clashes = [];
  for (const [file, text] of sources) {
    const exported =
      /^export (?:abstract |async )?(?:class|interface|type|function\*?|const) (\w+)/gm;
    for (const [, name] of text.matchAll(exported)) {
      if ((owners.get(name) ?? file) !== file)
        clashes.push(`${name}: ${owners.get(name)}, ${file}`);
      owners.set(name, file);
    }
  }
  expect(owners.size).toBeGreaterThan(1000);
  expect(clashes).toEqual([]);
});

// ESLint's rule against circles passes over imports of types.
test('no files import each other in a circle, even for types', () => {
  const importsOf = (file) =>
    [...sources.get(file).matchAll(/from '(\.[^']*)'/g)].flatMap(([, path]) =>
      [join(dirname(file), path), join(dirname(file), path, 'index')].filter((it) =>
        sources.has(it),
      ),
    );
  const cleared = new Set();
  const circles = [];
  const visit = (file, chain) => {
    if (chain.includes(file)) circles.push([...chain.slice(chain.indexOf(file)), file].join(' → '));
    else if (!cleared.has(file)) {
      for (const next of importsOf(file)) visit(next, [...chain, file]);
      cleared.add(file);
    }
  };
  for (const file of sources.keys()) visit(file, []);
  expect(importsOf('main').length).toBeGreaterThan(0);
  expect(circles).toEqual([]);
});
