import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint({ overrideConfig: tseslint.configs.disableTypeChecked });

async function rulesBrokenBy(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ ruleId }) => ruleId);
}

test.each([
  'Math.random()',
  'Math.sin(1)',
  "Math['pow'](2, 3)",
  '[Math].length',
  '2 ** 0.5',
  'Date.now()',
  'performance.now()',
  'setTimeout',
  'document.title',
])('the rules may not use %s', async (expression) => {
  const broken = await rulesBrokenBy('src/systems/core/a.ts', `export const a = ${expression};`);
  expect(broken.join()).toMatch(/no-restricted-(syntax|globals)/);
});

test('the rules may use exact maths', async () => {
  const code = 'export const a = Math.floor(Math.sqrt(2));';
  expect(await rulesBrokenBy('src/systems/core/a.ts', code)).toEqual([]);
});

test.each([
  ['src/systems/core/a.ts', '../../app/Clock'],
  ['src/systems/core/a.ts', '../progress/save'],
  ['src/systems/effects/a.ts', '../tactics/battle'],
  ['src/systems/catalog/a.ts', '../runner/run'],
  ['src/systems/tactics/a.ts', '../runner/run'],
  ['src/platform/a.ts', '../app/Clock'],
  ['src/ui/a.ts', '../scenes/drawing/colour'],
  ['src/scenes/a.ts', '../ui/mountInterface'],
  ['src/app/a.ts', 'phaser'],
])('%s may not import %s', async (file, target) => {
  const broken = await rulesBrokenBy(file, `export * from '${target}';`);
  expect(broken.join()).toMatch(/no-restricted-(paths|imports)/);
});

test.each(['src/ui/a.ts', 'src/systems/tactics/a.ts'])(
  '%s may not read a raw table',
  async (file) => {
    const code = "export { ENEMIES } from '../systems/tactics/content/enemies';";
    expect(await rulesBrokenBy(file, code)).toContain('@typescript-eslint/no-restricted-imports');
  },
);

test('an import circle is refused', async () => {
  const broken = await rulesBrokenBy('src/app/Clock.ts', "export { App } from './App';");
  expect(broken).toContain('import-x/no-cycle');
});
