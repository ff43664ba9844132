import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Reward } from '../../app/tactics/Outing';
import { isMotionReduced } from '../../platform/presentation';
import { StarAims } from '../campaign/StarAims';
import { Icon } from '../kit/Icon';
import { TEXT } from '../text';
import { RUNNER_PERKS } from '../text/runner';
import './Prize.css';

/** As long as the stars take to land. */
const COUNT_MS = 1400;

function CountUp({ to }: { to: number }): JSX.Element {
  const [share, setShare] = useState(isMotionReduced.peek() ? 1 : 0);
  const [start] = useState(() => performance.now());
  useEffect(() => {
    if (share >= 1) return undefined;
    const frame = requestAnimationFrame(() => setShare((performance.now() - start) / COUNT_MS));
    return () => cancelAnimationFrame(frame);
  }, [share, start]);
  return <span aria-hidden="true">+{TEXT.progress.number(to * Math.min(1, share))}</span>;
}

/** What a won mission has paid. */
export function Prize({ stars, gems, recruit }: Reward): JSX.Element | null {
  if (!stars) return null;
  return (
    <div class="prize plate">
      <StarAims won={stars} />
      <strong class="prize-gems outlined">
        <Icon name="gem" label={`${TEXT.tactics.tally.gems}: ${gems}`} />
        <CountUp to={gems} />
      </strong>
      {recruit && (
        <p>
          <Icon name={recruit} />
          {TEXT.tactics.recruited(RUNNER_PERKS[recruit].name)}
        </p>
      )}
    </div>
  );
}
