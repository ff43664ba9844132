import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ROAD_FEATURE_ICONS } from '../../app/runner/looks/features';
import { HAZARD_LOOKS } from '../../app/runner/looks/hazards';
import { POWER_UP_LOOKS } from '../../app/runner/looks/powerUps';
import { TWIST_LOOKS } from '../../app/runner/looks/twists';
import { playSound } from '../../app/sound/playSound';
import { BADGE_LOOKS } from '../../app/tactics/looks/badges';
import { paragraph, sentences } from '../../locales/format';
import { TEXT } from '../../locales/text';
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
import { ELITE_SPITE } from '../../systems/tactics/content/effects/badges';
import { BOON_IDS, BOONS, type Boon } from '../../systems/tactics/content/effects/boons';
import { BADGE_KINDS } from '../../systems/tactics/effects/badge';
import { baseEnemyStats, buildingStats, heroStats } from '../../systems/tactics/effects/stats';
import { BoonIcon } from '../boons/BoonIcon';
import { Icon } from '../kit/Icon';
import { figuresOfBadge, traitOf } from '../tactics/describeElite';
import { Stats, statsOfGoods, type Stat } from '../tactics/Stats';
import { boonCrossing, boonDetail, thingDetail } from '../wording/almanac';
import { featureDetail, hazardWords, powerUpDetail, twistDetail } from '../wording/road';

const words = TEXT.journal;

interface Page {
  readonly id: GuideEntry;
  readonly name: string;
  readonly detail: string;
  readonly picture: ComponentChildren;
  readonly stats?: readonly Stat[];
}

const health = (value: number): Stat => ({ icon: 'heart', label: TEXT.tactics.health, value });

function islandPage(kind: HeroKind | EnemyKind | BuildingKind, stats: Stat[]): Page {
  const name = TEXT.tactics.things[kind].name;
  const detail = thingDetail(kind);
  return { id: `island:${kind}`, name, detail, picture: <Icon name={kind} />, stats };
}

function hasOwnPage(kind: HazardKind): boolean {
  return kind === HAZARD_KINDS.find((other) => hazardWords(other) === hazardWords(kind));
}

function hazardPage(kind: HazardKind): Page {
  const { name, detail } = hazardWords(kind);
  const { answer, headOn } = hazardRules(kind);
  return {
    id: `hazard:${kind}`,
    name,
    detail: paragraph([detail, words.answers[answer], words.headOn[headOn]]),
    picture: (
      <img class="icon" src={PICTURES[HAZARD_LOOKS[kind].picture]} alt="" draggable={false} />
    ),
  };
}

function powerUpPage(kind: PowerUp): Page {
  const { seconds } = powerUpStats(NO_HOLDER, kind);
  return {
    id: `power:${kind}`,
    name: TEXT.powerUps[kind].name,
    detail: powerUpDetail(kind),
    picture: <Icon name={POWER_UP_LOOKS[kind].icon} />,
    stats:
      seconds > 0
        ? [{ icon: 'hourglass', label: words.lasts, value: words.seconds({ seconds }) }]
        : [],
  };
}

function boonPage(boon: Boon): Page {
  const { name } = TEXT.boons[boon];
  const { family, rare } = BOONS[boon];
  return {
    id: `boon:${boon}`,
    name,
    detail: paragraph([
      boonDetail(boon),
      sentences([boonCrossing(boon)]),
      words.boonKind({ family: TEXT.offer.families[family], isRare: rare ?? false }),
    ]),
    picture: <BoonIcon boon={boon} />,
  };
}

const chaptersOf = (): Readonly<Record<keyof typeof words.chapters, readonly Page[]>> => ({
  horde: ENEMY_KINDS.map((kind) =>
    islandPage(kind, [
      health(baseEnemyStats(kind).health),
      { icon: 'attack', label: TEXT.tactics.damage, value: baseEnemyStats(kind).damage },
      { icon: 'boot', label: TEXT.tactics.speed, value: baseEnemyStats(kind).speed },
    ]),
  ),
  elites: BADGE_KINDS.map((badge) => ({
    id: `badge:${badge}`,
    name: TEXT.elites.names[badge],
    detail: paragraph([
      traitOf(badge),
      TEXT.elites.eachRank({ ...figuresOfBadge(badge), spite: ELITE_SPITE }),
    ]),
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
      name: TEXT.roadFeatures[feature].name,
      detail: featureDetail(feature),
      picture: <Icon name={ROAD_FEATURE_ICONS[feature]} />,
    })),
    ...TWIST_KINDS.map((twist): Page => ({
      id: `twist:${twist}`,
      name: TEXT.twists[twist].name,
      detail: twistDetail(twist),
      picture: <Icon name={TWIST_LOOKS[twist].icon} />,
    })),
  ],
});

/** Everything that there is to meet. What has not been met is only a shadow. */
export function FieldGuide({ met }: { met: readonly string[] }): JSX.Element {
  const chapters = chaptersOf();
  const pages = Object.values(chapters).flat();
  const known = pages.filter(({ id }) => met.includes(id));
  const [openId, setOpenId] = useState(known[0]?.id);
  const open = known.find(({ id }) => id === openId);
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
      {keysOf(chapters).map((chapter) => (
        <section key={chapter} class="guide-chapter">
          <h3>
            {words.chapters[chapter]}{' '}
            {TEXT.progress.outOf({
              count: chapters[chapter].filter((page) => known.includes(page)).length,
              whole: chapters[chapter].length,
            })}
          </h3>
          {chapters[chapter].map((page) => (
            <button
              key={page.id}
              type="button"
              class={known.includes(page) ? '' : 'unmet'}
              aria-label={known.includes(page) ? page.name : words.unmet}
              aria-pressed={page === open}
              onClick={() => {
                playSound('press');
                setOpenId(page.id);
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
