import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findChromium } from './chromium';

if (!findChromium()) {
  const canUseApt = process.getuid?.() === 0 && existsSync('/usr/bin/apt-get');
  const command = canUseApt
    ? 'apt-get update -qq && apt-get install -y -qq chromium libegl1 libgl1-mesa-dri'
    : 'npx playwright install chromium';
  console.error(`No Chromium in CHROME_BIN or on the PATH. Installing one: ${command}`);
  execSync(command, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}
