import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ROAD_FEATURE_ICONS } from '../../app/runner/looks/features';
import { HAZARD_LOOKS } from '../../app/runner/looks/hazards';
import { POWER_UP_LOOKS } from '../../app/runner/looks/powerUps';
import { TWIST_LOOKS } from '../../app/runner/looks/twists';
import { playSound } from '../../app/sound/playSound';
import { BADGE_LOOKS } from '../../app/tactics/looks/badges';
import { PICTURES } from '../../platform/art/generated/pictures';
import { ENEMY_KINDS, type EnemyKind } from '../../systems/catalog/enemies';
import { HERO_KINDS, type HeroKind } from '../../systems/catalog/heroes';
import { keysOf } from '../../systems/core/lists';
import { NO_HOLDER } from '../../systems/effects/held';
import { ROAD_FEATURES, type GuideEntry } from '../../systems/progress/journal';
import { HAZARD_KINDS, hazardRules, type HazardKind } from '../../systems/runner/content/hazards';
import { POWER_UP_KINDS, type PowerUp } from '../../systems/runner/content/powerUps';
import { TWIST_KINDS } from '../../systems/runner/content/twists';
import { powerUpStats } from '../../systems/runner/effects/stats';
import { BUILDING_KINDS, type BuildingKind } from '../../systems/tactics/content/buildings';
import { BOON_IDS, BOONS, type Boon } from '../../systems/tactics/content/effects/boons';
import { BADGE_KINDS } from '../../systems/tactics/effects/badge';
import { baseEnemyStats, buildingStats, heroStats } from '../../systems/tactics/effects/stats';
import { BoonIcon } from '../boons/BoonIcon';
import { Icon } from '../kit/Icon';
import { figuresOfBadge, traitOf } from '../tactics/describeElite';
import { Stats, statsOfGoods, type Stat } from '../tactics/Stats';
import { detailOf } from '../text/almanac';
import { boons } from '../text/boons';
import { eliteText } from '../text/elites';
import { TEXT } from '../text/index';
import { journal as words } from '../text/journal';
import { offerText } from '../text/offer';
import { HAZARD_WORDS, POWER_UP_WORDS, ROAD_FEATURE_WORDS, TWIST_WORDS } from '../text/runnerKinds';

interface Page {
  readonly id: GuideEntry;
  readonly name: string;
  readonly detail: string;
  readonly picture: ComponentChildren;
  readonly stats?: readonly Stat[];
}

const health = (value: number): Stat => ({ icon: 'heart', label: TEXT.tactics.health, value });

function islandPage(kind: HeroKind | EnemyKind | BuildingKind, stats: Stat[]): Page {
  const [name] = TEXT.tactics.things[kind];
  const detail = detailOf(TEXT.tactics.things[kind]);
  return { id: `island:${kind}`, name, detail, picture: <Icon name={kind} />, stats };
}

function hasOwnPage(kind: HazardKind): boolean {
  return kind === HAZARD_KINDS.find((other) => HAZARD_WORDS[other] === HAZARD_WORDS[kind]);
}

function hazardPage(kind: HazardKind): Page {
  const { name, detail } = HAZARD_WORDS[kind];
  const { answer, headOn } = hazardRules(kind);
  return {
    id: `hazard:${kind}`,
    name,
    detail: `${detail} ${words.answers[answer]} ${words.headOn[headOn]}`,
    picture: (
      <img class="icon" src={PICTURES[HAZARD_LOOKS[kind].picture]} alt="" draggable={false} />
    ),
  };
}

function powerUpPage(kind: PowerUp): Page {
  const { seconds } = powerUpStats(NO_HOLDER, kind);
  return {
    id: `power:${kind}`,
    ...POWER_UP_WORDS[kind],
    picture: <Icon name={POWER_UP_LOOKS[kind].icon} />,
    stats:
      seconds > 0 ? [{ icon: 'hourglass', label: words.lasts, value: words.seconds(seconds) }] : [],
  };
}

function boonPage(boon: Boon): Page {
  const [name, detail] = boons[boon];
  const { family, rare } = BOONS[boon];
  return {
    id: `boon:${boon}`,
    name,
    detail: `${detail} ${words.boonKind(offerText.families[family], rare ?? false)}`,
    picture: <BoonIcon boon={boon} />,
  };
}

const CHAPTERS: Readonly<Record<keyof typeof words.chapters, readonly Page[]>> = {
  horde: ENEMY_KINDS.map((kind) =>
    islandPage(kind, [
      health(baseEnemyStats(kind).health),
      { icon: 'attack', label: TEXT.tactics.damage, value: baseEnemyStats(kind).damage },
      { icon: 'boot', label: TEXT.tactics.speed, value: baseEnemyStats(kind).speed },
    ]),
  ),
  elites: BADGE_KINDS.map((badge) => ({
    id: `badge:${badge}`,
    name: eliteText.names[badge],
    detail: `${traitOf(badge)} ${eliteText.eachRank(figuresOfBadge(badge))}`,
    picture: <Icon name={BADGE_LOOKS[badge].icon} />,
  })),
  heroes: HERO_KINDS.map((kind) =>
    islandPage(kind, [health(heroStats(NO_HOLDER, { kind }).health)]),
  ),
  buildings: BUILDING_KINDS.map((kind) => {
    const tier = buildingStats(NO_HOLDER, { kind });
    return islandPage(kind, [health(tier.health), ...statsOfGoods(tier.cost)]);
  }),
  boons: BOON_IDS.map(boonPage),
  hazards: HAZARD_KINDS.filter(hasOwnPage).map(hazardPage),
  powerUps: POWER_UP_KINDS.map(powerUpPage),
  ways: [
    ...ROAD_FEATURES.map((feature): Page => ({
      id: `road:${feature}`,
      ...ROAD_FEATURE_WORDS[feature],
      picture: <Icon name={ROAD_FEATURE_ICONS[feature]} />,
    })),
    ...TWIST_KINDS.map((twist): Page => ({
      id: `twist:${twist}`,
      ...TWIST_WORDS[twist],
      picture: <Icon name={TWIST_LOOKS[twist].icon} />,
    })),
  ],
};

/** Everything that there is to meet. What has not been met is only a shadow. */
export function FieldGuide({ met }: { met: readonly string[] }): JSX.Element {
  const pages = Object.values(CHAPTERS).flat();
  const known = pages.filter(({ id }) => met.includes(id));
  const [open, setOpen] = useState(known[0]);
  return (
    <>
      <div class="entry guide-page" aria-live="polite">
        {open?.picture ?? <Icon name="book" />}
        <div>
          <strong>
            {open?.name ?? words.unmet} {open?.stats && <Stats stats={open.stats} />}
          </strong>
          {open?.detail ?? words.unmetDetail}
        </div>
      </div>
      {keysOf(CHAPTERS).map((chapter) => (
        <section key={chapter} class="guide-chapter">
          <h3>
            {words.chapters[chapter]}{' '}
            {TEXT.progress.outOf(
              CHAPTERS[chapter].filter((page) => known.includes(page)).length,
              CHAPTERS[chapter].length,
            )}
          </h3>
          {CHAPTERS[chapter].map((page) => (
            <button
              key={page.id}
              type="button"
              class={known.includes(page) ? '' : 'unmet'}
              aria-label={known.includes(page) ? page.name : words.unmet}
              aria-pressed={page === open}
              onClick={() => {
                playSound('press');
                setOpen(known.includes(page) ? page : undefined);
              }}
            >
              {page.picture}
            </button>
          ))}
        </section>
      ))}
    </>
  );
}
