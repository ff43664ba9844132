import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { capitalised, number } from '../../locales/format';
import { TEXT } from '../../locales/text';
import { isMotionReduced } from '../../platform/presentation';
import type { Reward } from '../../systems/progress/savedBattles';
import { StarAims } from '../campaign/StarAims';
import { Icon } from '../kit/Icon';
import { theNameOf } from '../wording/almanac';
import './Winnings.css';

/** As long as the stars take to land. */
const COUNT_MS = 1400;

function CountUp({ to }: { to: number }): JSX.Element {
  const [share, setShare] = useState(isMotionReduced.peek() ? 1 : 0);
  useEffect(() => {
    if (isMotionReduced.peek()) return undefined;
    const start = performance.now();
    let frame = requestAnimationFrame(function count() {
      const counted = Math.min(1, (performance.now() - start) / COUNT_MS);
      setShare(counted);
      if (counted < 1) frame = requestAnimationFrame(count);
    });
    return () => cancelAnimationFrame(frame);
  }, []);
  return (
    <span aria-hidden="true" dir="ltr">
      +{number(to * share)}
    </span>
  );
}

/** What a battle has paid. */
export function Winnings({ stars, gems, recruit }: Reward): JSX.Element | null {
  if (!stars && gems === 0) return null;
  return (
    <div class="prize plate">
      {stars && <StarAims won={stars} />}
      <strong class="prize-gems outlined">
        <Icon name="gem" label={`${TEXT.tactics.tally.gems}: ${gems}`} />
        <CountUp to={gems} />
      </strong>
      {recruit && (
        <p>
          <Icon name={recruit} />
          {capitalised(TEXT.tactics.recruited({ name: theNameOf({ kind: recruit }) }))}
        </p>
      )}
    </div>
  );
}
