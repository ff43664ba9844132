import type { JSX } from 'preact';
import { allOf } from '../../locales/format';
import { TEXT, wordFor } from '../../locales/text';
import type { HeroKind } from '../../systems/catalog/heroes';
import type { Expedition } from '../../systems/expedition/expedition';
import { fullKeepAt } from '../../systems/expedition/rankStats';
import type { BuildingKind } from '../../systems/tactics/content/buildings';
import type { Boon } from '../../systems/tactics/content/effects/boons';
import { BoonIcon } from '../boons/BoonIcon';
import { Icon } from '../kit/Icon';
import { boonDetail, nameOf, thingDetail } from '../wording/almanac';

const words = TEXT.expedition;

function Row({
  title,
  kinds,
}: {
  title: string;
  kinds: readonly (HeroKind | BuildingKind)[];
}): JSX.Element {
  return (
    <ul class="party-row" aria-label={title}>
      {kinds.map((kind) => (
        <li key={kind} title={thingDetail(kind)}>
          <Icon name={kind} />
          {wordFor(TEXT.turnCost.shortNames, kind) ?? nameOf({ kind })}
        </li>
      ))}
    </ul>
  );
}

/** Who is in a party, and what it can build. */
export function PartyRows({
  heroes,
  blueprints,
}: {
  heroes: readonly { kind: HeroKind }[];
  blueprints: readonly BuildingKind[];
}): JSX.Element {
  return (
    <div class="party-rows">
      <Row title={words.heroes} kinds={heroes.map(({ kind }) => kind)} />
      <Row title={words.blueprints} kinds={blueprints} />
    </div>
  );
}

export function KeepHealth({
  expedition: { rank, keepDamage },
}: {
  expedition: Expedition;
}): JSX.Element {
  const full = fullKeepAt(rank);
  return (
    <p class="keep-health" style={{ '--left': `${100 - (100 * keepDamage) / full}%` }}>
      <Icon name="keep" />
      {words.keep({ health: full - keepDamage, full })}
      <i />
    </p>
  );
}

export function BoonIcons({ boons }: { boons: readonly Boon[] }): JSX.Element {
  return (
    <p class="boon-icons" role="img" aria-label={allOf(boons.map((boon) => TEXT.boons[boon].name))}>
      {boons.map((boon) => (
        <span
          key={boon}
          title={TEXT.format.labelled({ label: TEXT.boons[boon].name, value: boonDetail(boon) })}
        >
          <BoonIcon boon={boon} />
        </span>
      ))}
    </p>
  );
}
