import { TEXT } from '../../locales/text';
import { holding } from '../../systems/effects/held';
import type { Upgrade } from '../../systems/progress/shop';
import type { RoadUpgrade } from '../../systems/runner/content/kit';
import { powerUpStats, runStats } from '../../systems/runner/effects/stats';
import { fortUpgradeAmount } from '../../systems/tactics/content/effects/fortUpgrades';

const words = TEXT.shop;

function roadUpgradeAmount(name: RoadUpgrade, level: number): number {
  const holder = { effects: holding({ [name]: level }) };
  const amounts: Record<RoadUpgrade, number> = {
    magnetTime: powerUpStats(holder, 'magnet').seconds,
    shieldTime: powerUpStats(holder, 'shield').seconds,
    doubleTime: powerUpStats(holder, 'double').seconds,
    flair: runStats(holder).fadeSeconds,
    headStart: level * 100,
  };
  return amounts[name];
}

/** An upgrade's name, and what it does at a level. */
export function upgradeWords(upgrade: Upgrade, level: number): { name: string; detail: string } {
  const { name, detail } =
    upgrade.shelf === 'road' ? words.roadUpgrades[upgrade.name] : words.fortUpgrades[upgrade.name];
  const amount =
    upgrade.shelf === 'road'
      ? roadUpgradeAmount(upgrade.name, level)
      : fortUpgradeAmount(upgrade.name, level);
  return { name, detail: detail({ amount }) };
}
