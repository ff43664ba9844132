import type { JSX } from 'preact';
import type { TacticsSession } from '../../app/tactics/TacticsSession';
import { TEXT } from '../../locales/text';
import { WaveStrip } from '../boons/Tonight';
import { bonusWords } from '../wording/road';
import { bannerOf } from './bannerOf';

/** The banner that opens each day and night. */
export function Announcer({ session }: { session: TacticsSession }): JSX.Element {
  const battle = session.parts.controller.watch();
  const [title, line] = bannerOf(battle, session.setup.mission, session.setup.map);
  const { bonus, siege } = session.setup;
  return (
    <div key={title} class="banner outlined" role="status">
      <h2>{title}</h2>
      <p>{line}</p>
      {battle.phase === 'day' && !session.tutorial?.isTeaching && <WaveStrip battle={battle} />}
      {siege && battle.day === 1 && battle.phase === 'day' && (
        <p class="banner-haul">{siege.isPractice ? TEXT.siege.practice : TEXT.siege.firstTry}</p>
      )}
      {bonus && battle.day === 1 && battle.phase === 'day' && (
        <p class="banner-haul">{TEXT.campaign.haul({ bonus: bonusWords(bonus) })}</p>
      )}
    </div>
  );
}
