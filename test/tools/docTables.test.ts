import { expect, test } from 'vitest';
import { fillTables } from '../../tools/docs/fillTables';
import { STAT_TABLES } from '../../tools/docs/statTables';

test('the docs hold each table of figures once, as the rules have it', async () => {
  const pages = await fillTables();
  for (const { file, text, filled } of pages)
    expect(text, `${file} is out of date: run npm run docs:tables`).toBe(filled);
  expect(pages.flatMap(({ tables }) => tables).sort()).toEqual(Object.keys(STAT_TABLES).sort());
});
