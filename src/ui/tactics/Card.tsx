import type { JSX } from 'preact';
import type { TacticsSession } from '../../app/tactics/TacticsSession';
import { TEXT } from '../../locales/text';
import type { Boon } from '../../systems/tactics/content/effects/boons';
import { BoonIcon } from '../boons/BoonIcon';
import { Icon } from '../kit/Icon';
import { describeCard } from './describeCard';
import { Stats } from './Stats';

/** One boon has room for its name. */
function BoonsSetOff({ boons }: { boons: readonly Boon[] }): JSX.Element {
  const names = boons.map((boon) => TEXT.boons[boon].name);
  return (
    <span class="boons-set-off" role="img" aria-label={TEXT.forecast.setsOff({ boons: names })}>
      {boons.map((boon) => (
        <BoonIcon key={boon} boon={boon} />
      ))}
      {names.length === 1 && names}
    </span>
  );
}

export function Card({ session }: { session: TacticsSession }): JSX.Element | null {
  const description = describeCard(session);
  if (!description) return null;
  const { icon, title, stats, detail, boons = [], isGrave, isRoutine } = description;
  return (
    <section
      class={`card plate ${isGrave ? 'grave' : ''} ${isRoutine ? 'routine' : ''}`}
      aria-label={title}
    >
      <Icon name={isGrave ? 'skull' : icon} />
      <header>
        <h2>{title}</h2>
        <Stats stats={stats} />
        {boons.length > 0 && <BoonsSetOff boons={boons} />}
      </header>
      <p>{detail}</p>
    </section>
  );
}
