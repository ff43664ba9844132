import { readdirSync, readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { STAT_TABLES, type Rows } from './statTables';

/** A comment that names a table, and the table below it, if there is one yet. */
const MARKED_TABLE = /^(<!-- npm run docs:tables: (\w+) -->)\n+(?:\|.*\n)*/gm;

export interface DocPage {
  readonly file: string;
  readonly text: string;
  /** With every marked table as the rules have it. */
  readonly filled: string;
  readonly tables: readonly string[];
}

function markdownOf([heading = [], ...rows]: Rows): string {
  return [heading, heading.map(() => '---'), ...rows]
    .map((row) => `| ${row.join(' | ')} |\n`)
    .join('');
}

async function fill(file: string): Promise<DocPage> {
  const text = readFileSync(file, 'utf8').replaceAll('\r\n', '\n');
  const tables: string[] = [];
  const raw = text.replace(MARKED_TABLE, (_, marker: string, name: string) => {
    const table = STAT_TABLES[name];
    if (!table)
      throw new Error(`${file} asks for the table "${name}", which statTables.ts does not have.`);
    tables.push(name);
    return `${marker}\n\n${markdownOf(table())}\n`;
  });
  const filled =
    tables.length > 0
      ? await format(raw, { ...(await resolveConfig(file)), filepath: file })
      : text;
  return { file, text, filled, tables };
}

export function fillTables(): Promise<DocPage[]> {
  const pages = readdirSync('docs').filter((name) => name.endsWith('.md'));
  return Promise.all(pages.map((name) => fill(`docs/${name}`)));
}
