import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { POWER_UP_LOOKS } from '../../app/runner/looks/powerUps';
import type { Banner, RunnerHudState } from '../../app/runner/RunnerHudState';
import { TEXT } from '../../locales/text';
import { useReplay } from '../kit/useReplay';
import { powerUpDetail, prizeWords, twistDetail } from '../wording/road';
import type { FaceOfWay } from './ForkCard';

function wordsOf(banner: Banner, faceOf?: FaceOfWay): string {
  if (banner.kind === 'region') return TEXT.regions[banner.region];
  if (banner.kind === 'setPiece') return TEXT.setPieces[banner.shape];
  if (banner.kind === 'powerUp') return TEXT.powerUps[banner.powerUp].name;
  if (banner.kind === 'twist') return TEXT.twists[banner.twist].name;
  if (banner.kind === 'prize') return faceOf?.(banner.way).name ?? prizeWords(banner.way.prize);
  if ('boss' in banner)
    return TEXT.runner[banner.kind]({ boss: TEXT.tactics.things[banner.boss].name });
  return TEXT.runner.news[banner.kind];
}

/** A line under the banner, for what changes how the road is played. */
function detailOf(banner?: Banner): string {
  if (banner?.kind === 'twist') return twistDetail(banner.twist);
  if (banner?.kind === 'powerUp' && POWER_UP_LOOKS[banner.powerUp].needsTelling)
    return powerUpDetail(banner.powerUp);
  return banner?.kind === 'chase' ? TEXT.runner.strikeBombs : '';
}

export function BannerLine({
  hud: { banner },
  faceOf,
}: {
  hud: RunnerHudState;
  faceOf?: FaceOfWay;
}): JSX.Element {
  const words = useComputed(() => (banner.value && wordsOf(banner.value, faceOf)) ?? '');
  const detail = useComputed(() => detailOf(banner.value));
  const look = useComputed(() => `outlined ${banner.value?.kind ?? ''}`);
  return (
    <div class="run-banner" role="status">
      <strong ref={useReplay(words)} class={look}>
        {words}
      </strong>
      <p class="outlined">{detail}</p>
    </div>
  );
}
