import type { JSX } from 'preact';
import { allOf } from '../../locales/format';
import { TEXT } from '../../locales/text';
import type { Battle } from '../../systems/tactics/battle';
import { partnersOf } from '../../systems/tactics/boons/means';
import { BOONS, type Boon } from '../../systems/tactics/content/effects/boons';
import { Icon } from '../kit/Icon';
import { boonCrossing, boonDetail } from '../wording/almanac';
import { BoonIcon } from './BoonIcon';
import './BoonCard.css';

const words = TEXT.offer;

interface CardProps {
  readonly battle: Pick<Battle, 'effects' | 'road'>;
  readonly boon: Boon;
}

const MOST_PARTNERS_SHOWN = 3;

/** The classes of whatever holds a `CardFace`. */
export function cardClass(boon: Boon): string {
  const { family, rare } = BOONS[boon];
  return `boon-card ${family} ${rare ? 'rare' : ''}`;
}

/** One partner is named. More are shown by their icons, and named to a mouse and a screen reader. */
function Partners({ battle, boon }: CardProps): JSX.Element | null {
  const partners = partnersOf(battle, boon);
  if (partners.length === 0) return null;
  const names = allOf(partners.map((partner) => TEXT.boons[partner].name));
  const unshown = partners.length - MOST_PARTNERS_SHOWN;
  return (
    <span class="boon-partners" title={names}>
      {words.combines}{' '}
      <span role="img" aria-label={names}>
        {partners.slice(0, MOST_PARTNERS_SHOWN).map((partner) => (
          <BoonIcon key={partner} boon={partner} />
        ))}
        {unshown > 0 && words.more({ count: unshown })}
        {partners.length === 1 && names}
      </span>
    </span>
  );
}

export function CardFace({ battle, boon }: CardProps): JSX.Element {
  const crossing = boonCrossing(boon);
  const { family, rare } = BOONS[boon];
  return (
    <>
      <span class="boon-rays" />
      <span class="boon-art">
        <BoonIcon boon={boon} />
      </span>
      <strong class="boon-name outlined">{TEXT.boons[boon].name}</strong>{' '}
      <span class="boon-kind">
        <b>{words.families[family]}</b>{' '}
        <b class="boon-rarity">
          {rare && <Icon name="star" />}
          {rare ? words.rare : words.common}
        </b>
      </span>{' '}
      <span class="boon-text">
        <span>{boonDetail(boon, battle.road)}</span>
        {crossing && <em class="boon-crossing">{crossing}</em>}{' '}
        <Partners battle={battle} boon={boon} />
      </span>
    </>
  );
}

/** A card that is only read. */
export function BoonCard({ battle, boon }: CardProps): JSX.Element {
  return (
    <div class={cardClass(boon)}>
      <CardFace battle={battle} boon={boon} />
    </div>
  );
}
