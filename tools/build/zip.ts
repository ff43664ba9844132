// npm run zip: the built site as the zip that itch.io takes, with index.html at its top.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { kilobytes } from './downloadBudgets';
import { filesIn } from './siteFiles';

const ZIP_FILE = 'out/duskward.zip';

const files = filesIn('dist');
const zip = zipSync(Object.fromEntries(files.map((file) => [file, readFileSync(`dist/${file}`)])));
mkdirSync('out', { recursive: true });
writeFileSync(ZIP_FILE, zip);
console.log(`${ZIP_FILE}: ${files.length} files, ${kilobytes(zip.length)}`);
