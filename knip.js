import { readFileSync } from 'node:fs';

const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));

// Knip cannot see through the launcher, so it is told what the npm commands launch.
const launched = [
  ...Object.values(scripts)
    .join(' ')
    .matchAll(/launch\.js (\S+\.ts)/g),
].map(([, file]) => file);

export default {
  entry: [
    ...launched,
    'tools/art/studio/main.ts',
    'tools/art/{atlases,icons,pictures}/**/*.ts',
    'tools/maps/checkSamples.ts',
    'tools/bench/browser/page/{artMeter,bareScene,imagePainter}.ts',
    'test/browser/support/atlasPluginPage.ts',
    'tools/build/openings.ts',
    'src/platform/offline/sw.ts',
    'tools/check/eslint.quick.js',
  ],
  project: ['{src,tools,test}/**/*.{ts,tsx,js}'],
  ignore: ['test/fixtures/**'],
  ignoreExportsUsedInFile: { interface: true, type: true },
  // Fonts are named in a style sheet, or in the table of languages.
  ignoreDependencies: ['@fontsource/fredoka', '@expo-google-fonts/.*'],
};
