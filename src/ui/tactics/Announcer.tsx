import type { JSX } from 'preact';
import type { TacticsSession } from '../../app/tactics/TacticsSession';
import { TEXT } from '../text';
import { WaveStrip } from '../boons/Tonight';
import { campaign } from '../text/campaign';
import { bannerOf } from './bannerOf';

/** The banner that opens each day and night. */
export function Announcer({ session }: { session: TacticsSession }): JSX.Element {
  const battle = session.parts.controller.watch();
  const [title, line] = bannerOf(battle, session.setup.mission);
  const { bonus } = session.setup;
  return (
    <div key={title} class="banner outlined" role="status">
      <h2>{title}</h2>
      <p>{line}</p>
      {battle.phase === 'day' && !session.lesson?.isTeaching && <WaveStrip battle={battle} />}
      {bonus && battle.day === 1 && battle.phase === 'day' && (
        <p class="banner-haul">{campaign.haul(TEXT.runner.bonus(bonus))}</p>
      )}
    </div>
  );
}
