// npm run docs:tables: rewrites the docs' tables of figures from the rules.
import { writeFileSync } from 'node:fs';
import { fillTables } from './fillTables';

for (const { file, text, filled } of await fillTables()) {
  if (filled === text) continue;
  writeFileSync(file, filled);
  console.log(`Rewrote ${file}`);
}
