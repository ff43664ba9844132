// npm runs `prepare` before it packs the game or installs it from git, which both need the built site.
// It also runs it after each install in the checkout itself, which does not.
import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

const { npm_command: command = '', npm_config_local_prefix: project = '.' } = process.env;

if (['pack', 'publish'].includes(command) || resolve(project) !== process.cwd()) {
  // The outer command's settings, such as --global or --dry-run, are not meant for the build's install.
  const env = { ...process.env, npm_config_global: 'false', npm_config_dry_run: 'false' };
  const { status } = spawnSync('npm run build', { shell: true, stdio: ['ignore', 2, 2], env });
  process.exitCode = status ?? 1;
}
