// The project's lint without the rules that read other files. What is left takes a fraction of the
// time, and is safe to cache file by file.
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';
import everyRule from '../../eslint.config.js';

export default defineConfig(everyRule, tseslint.configs.disableTypeChecked, {
  rules: { 'import-x/no-cycle': 'off' },
  // A comment may be there to silence one of the rules that are left out.
  linterOptions: { reportUnusedDisableDirectives: 'off' },
});
