import type { JSX } from 'preact';
import type { BattleContext } from '../../app/tactics/BattleContext';
import { TEXT } from '../../locales/text';
import { SPLIT_STEP } from '../../systems/tactics/building/savingUp';
import { saleValue, upgradeOf } from '../../systems/tactics/building/works';
import { covers } from '../../systems/tactics/content/resources';
import { buildingStats } from '../../systems/tactics/effects/stats';
import type { BuildingStats } from '../../systems/tactics/effects/statTypes';
import { earlyNightGems } from '../../systems/tactics/phases/day';
import { isBuilding } from '../../systems/tactics/victim';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { DoneButton } from '../kit/DoneButton';
import { Icon } from '../kit/Icon';
import { nameOf } from '../wording/almanac';
import { Ask } from './Ask';
import { describeWait } from './describeCard';
import { Stats, statsOfGoods, type Stat } from './Stats';
import { unfinishedNote } from './unfinishedNote';

const words = TEXT.tactics;

const SPLITS = Array.from({ length: 100 / SPLIT_STEP + 1 }, (_, step) => step * SPLIT_STEP);

const splitOf = (stone: number): string => words.splitOf({ wood: 100 - stone, stone });

export function WorkersDialog({ parts }: { parts: BattleContext }): JSX.Element {
  const { stonePercent } = parts.watch();
  return (
    <Dialog
      title={words.workers}
      actions={<DoneButton onPress={() => parts.dialogs.close()} />}
      onDismiss={() => parts.dialogs.close()}
    >
      <p>{words.split}</p>
      <div class="split">
        {SPLITS.map((percent) => (
          <Button
            key={percent}
            label={splitOf(percent)}
            pressed={percent === stonePercent}
            onPress={() => parts.controller.give([{ type: 'split', stonePercent: percent }])}
          >
            {SPLITS.slice(1).map((share) => (
              <Icon key={share} name={share > 100 - percent ? 'stone' : 'wood'} />
            ))}
          </Button>
        ))}
      </div>
      <strong>{splitOf(stonePercent)}</strong>
    </Dialog>
  );
}

export function CallNightDialog({ parts }: { parts: BattleContext }): JSX.Element {
  const gems = earlyNightGems(parts.battle);
  return (
    <Ask
      parts={parts}
      title={words.callNightAsk}
      yes={words.beginNight}
      no={words.notYet}
      note={unfinishedNote(parts.battle)}
      onYes={() => parts.turns.conclude('callNight')}
    >
      {words.workersRest}{' '}
      {gems > 0 && (
        <>
          {words.callNightPays} <Stats stats={[{ icon: 'gem', label: words.gems, value: gems }]} />
        </>
      )}
    </Ask>
  );
}

export function SellDialog({ parts }: { parts: BattleContext }): JSX.Element | null {
  const [building] = parts.selection.things;
  if (!building || !isBuilding(building)) return null;
  const sell = (): void => {
    parts.dialogs.close();
    parts.controller.give([{ type: 'sell', building: building.id }]);
  };
  const stats = statsOfGoods(saleValue(parts.battle, building));
  return (
    <Ask parts={parts} title={nameOf(building)} yes={words.sellIt} no={words.keepIt} onYes={sell}>
      {words.sellPays} {stats.length > 0 ? <Stats stats={stats} /> : words.nothing}
    </Ask>
  );
}

export function UpgradeDialog({ parts }: { parts: BattleContext }): JSX.Element | null {
  // The wait is worked out after the dialog has opened.
  parts.watch();
  const building = parts.selection.things.find(isBuilding);
  const tier = building && upgradeOf(parts.battle, building);
  if (!building || !tier) return null;
  const isDear = !covers(parts.battle.stock, tier.cost);
  const { seconds } = parts.savingUp;
  const wait = seconds === undefined ? words.refusals.tooDear : describeWait(seconds);
  const old = buildingStats(parts.battle, building);
  const gains: Stat[] = [
    { icon: 'heart', label: words.health, value: `+${tier.health - old.health}` },
  ];
  const harm = ({ weapon }: BuildingStats): number =>
    (weapon?.damage ?? 0) + (weapon?.edgeDamage ?? 0);
  if (tier.weapon)
    gains.push({ icon: 'attack', label: words.damage, value: `+${harm(tier) - harm(old)}` });
  return (
    <Ask
      parts={parts}
      title={nameOf(building)}
      yes={isDear ? words.saveUp : words.upgradeIt}
      no={words.notYet}
      onYes={() => parts.buildMode.confirmUpgrade()}
      isDimmed={seconds === Infinity}
      note={isDear ? wait : undefined}
    >
      {words.upgradeCosts} <Stats stats={statsOfGoods(tier.cost, parts.battle.stock)} />{' '}
      {words.upgradeGives} <Stats stats={gains} />
    </Ask>
  );
}
