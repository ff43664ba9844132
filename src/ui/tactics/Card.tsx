import type { JSX } from 'preact';
import type { TacticsSession } from '../../app/tactics/TacticsSession';
import { Icon } from '../kit/Icon';
import { describeCard } from './describeCard';
import { Stats } from './Stats';

export function Card({ session }: { session: TacticsSession }): JSX.Element | null {
  const description = describeCard(session);
  if (!description) return null;
  const { icon, title, stats, detail, isGrave, isRoutine } = description;
  return (
    <section
      class={`card plate ${isGrave ? 'grave' : ''} ${isRoutine ? 'routine' : ''}`}
      aria-label={title}
    >
      <Icon name={isGrave ? 'skull' : icon} />
      <header>
        <h2>{title}</h2>
        <Stats stats={stats} />
      </header>
      <p>{detail}</p>
    </section>
  );
}
