import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { aimTargets } from '../../app/tactics/aimTargets';
import { portraitOf } from '../../app/tactics/looks';
import type { Parts } from '../../app/tactics/parts';
import { placeOf } from '../../app/tactics/things';
import { TEXT } from '../../locales/text';
import type { IconName } from '../../platform/art/generated/icons';
import { isPointerless } from '../../platform/input/device';
import { leastBy } from '../../systems/core/lists';
import { bossKindOf, objectivesInAll, objectivesLeft } from '../../systems/tactics/aims';
import type { Battle } from '../../systems/tactics/battle';
import { wardersOf } from '../../systems/tactics/effects/queries';
import { baseEnemyStats, fullHealthOf } from '../../systems/tactics/effects/stats';
import { hasStatus } from '../../systems/tactics/effects/status';
import { isBeacon, keepOf } from '../../systems/tactics/lookup';
import { isEnemy, type Victim } from '../../systems/tactics/victim';
import { isPeaceful } from '../../systems/tactics/waves';
import { Icon } from '../kit/Icon';
import { nameOf } from '../wording/almanac';
import './aim.css';

interface Progress {
  readonly icon: IconName;
  readonly label: string;
  readonly now: number;
  readonly full: number;
  /** The label says all there is to say. */
  readonly isUncounted?: boolean;
  readonly tone: 'fort' | 'errand' | 'boss';
}

function healthOf(battle: Battle, victim: Victim | undefined, label: string): Progress | undefined {
  const tone = victim && isEnemy(victim) ? 'boss' : 'fort';
  return (
    victim && {
      icon: portraitOf(victim),
      label,
      now: victim.health,
      full: fullHealthOf(battle, victim),
      tone,
    }
  );
}

function progressOf(battle: Battle): Progress | undefined {
  const { aim, enemies, buildings, waves } = battle;
  const boss = enemies.find(({ kind }) => baseEnemyStats(kind).boss);
  if (boss) {
    const name = nameOf(boss);
    if (wardersOf(battle, boss).length > 0)
      return healthOf(battle, boss, TEXT.aims.warded({ name }));
    return healthOf(battle, boss, hasStatus(boss, 'stunned') ? TEXT.aims.stunned({ name }) : name);
  }
  const [left, full] = [objectivesLeft(battle), objectivesInAll(battle)];
  if (left > 0) {
    const label = TEXT.aims[aim === 'nests' ? 'nests' : full > 1 ? 'bells' : 'bell'];
    return {
      icon: aim === 'bell' ? 'bell' : 'nest',
      label,
      now: full - left,
      full,
      tone: 'errand',
    };
  }
  if (aim === 'protect') {
    const beacons = buildings.filter(isBeacon);
    return healthOf(
      battle,
      leastBy(beacons, ({ health }) => health),
      TEXT.aims.protect,
    );
  }
  const due = aim === 'boss' && bossKindOf(battle);
  if (!due) return healthOf(battle, keepOf(battle), full > 0 ? TEXT.aims.done : TEXT.aims.hold);
  const label = TEXT.aims.bossDue({ name: nameOf({ kind: due }), night: waves.length });
  return {
    icon: due,
    label,
    now: battle.day - 1,
    full: waves.length,
    tone: 'errand',
    isUncounted: true,
  };
}

/** The keep is at stake whatever the aim, so its health hangs under any other once it is hurt. */
function KeepTag({ battle }: { battle: Battle }): JSX.Element | null {
  const keep = keepOf(battle);
  if (!keep || keep.health >= fullHealthOf(battle, keep)) return null;
  return (
    <span key={keep.health} class="keep-tag plate">
      <Icon name="keep" />
      {keep.health}/{fullHealthOf(battle, keep)}
    </span>
  );
}

/** The aim and how it stands. Each press shows the next of the things that it is about. */
export function AimPanel({ parts }: { parts: Parts<'controller' | 'camera'> }): JSX.Element | null {
  const battle = parts.controller.watch();
  const presses = useRef(0);
  const progress = isPeaceful(battle) ? undefined : progressOf(battle);
  if (!progress) return null;
  const { icon, label, now, full, tone, isUncounted } = progress;
  const count = isUncounted ? '' : `${now}/${full}`;
  const showNext = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    const targets = aimTargets(parts.controller.battle);
    const target = targets[presses.current++ % targets.length];
    if (target) parts.camera.lookAt(placeOf(target));
    // Gives up the focus, or Space and Enter would press this again.
    if (!isPointerless()) currentTarget.blur();
  };
  return (
    <button
      type="button"
      class={`aim plate ${tone}`}
      aria-label={TEXT.aims.show({ aim: label, progress: count })}
      onClick={showNext}
    >
      <Icon name={icon} />
      <span>{label}</span>
      <b>{count}</b>
      <span class="aim-bar">
        <i style={{ width: `${(100 * now) / full}%` }} />
      </span>
      {icon !== 'keep' && <KeepTag battle={battle} />}
    </button>
  );
}
