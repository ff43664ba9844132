import { translationFaults } from './languageFiles';

// Lists what is wrong with the translations, without building the site.
const faults = translationFaults().filter((fault) =>
  fault.startsWith(`src/locales/${process.argv[2] ?? ''}`),
);
console.log(faults.join('\n') || 'Every message has its key and its parameters.');
process.exitCode = faults.length > 0 ? 1 : 0;
