import type { JSX } from 'preact';
import { partsOfPrize } from '../../app/runner/looks/prizes';
import type { RunnerHudState } from '../../app/runner/RunnerHudState';
import { TEXT } from '../../locales/text';
import type { IconName } from '../../platform/art/generated/icons';
import type { Way } from '../../systems/runner/track/segment';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';
import { prizeWords } from '../wording/road';
import './ForkCard.css';

/** An expedition knows just what its prizes are, where the runner knows only their sort. */
export type FaceOfWay = (way: Way) => { readonly icon: IconName; readonly name: string };

function WayPanel({
  way,
  isChosen,
  faceOf,
}: {
  way: Way;
  isChosen: boolean;
  faceOf?: FaceOfWay;
}): JSX.Element {
  const face = faceOf?.(way);
  const kind = way.isBold ? 'bold' : 'safe';
  return (
    <div
      class={`fork-way plate ${kind} ${way.side < 0 ? 'left' : 'right'} ${isChosen ? 'chosen' : ''}`}
    >
      <strong class="outlined">
        <Glyph name={way.side < 0 ? 'left' : 'right'} />
        {TEXT.runner.ways[kind]}
        <Icon name={way.isBold ? 'skull' : 'heart'} />
      </strong>
      <div>
        {(face ? [face] : partsOfPrize(way.prize)).map(({ icon }) => (
          <Icon key={icon} name={icon} />
        ))}
      </div>
      {face?.name ?? prizeWords(way.prize)}
    </div>
  );
}

/** What each way of the coming fork gives and asks. The one that the hero's lane leads to is lit. */
export function ForkCard({
  hud,
  faceOf,
}: {
  hud: RunnerHudState;
  faceOf?: FaceOfWay;
}): JSX.Element | null {
  const ways = hud.ways.value;
  if (!ways) return null;
  return (
    <div class={`fork-card ${hud.isSignNear.value ? 'near' : ''}`} role="status">
      {ways.map((way) => (
        <WayPanel
          key={way.side}
          way={way}
          faceOf={faceOf}
          isChosen={way.side === hud.chosenSide.value}
        />
      ))}
    </div>
  );
}
