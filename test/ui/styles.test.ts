import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { filesIn } from '../../tools/build/siteFiles';

test('no label has a stroke, which covers its letters before Chrome 123', () => {
  const stroked = filesIn('src/ui').filter(
    (file) =>
      file.endsWith('.css') &&
      /text-stroke(-width)?: (?!0;)/.test(readFileSync(`src/ui/${file}`, 'utf8')),
  );
  // The logo lays a second letter over each stroked one.
  expect(stroked).toEqual(['shell/Logo.css']);
});
