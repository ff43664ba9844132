import { LANGUAGE_CODES } from '../../src/locales/languages';
import { CONTENT_VERSION } from '../../src/systems/catalog/version';
import { pickOne, type RandomStream } from '../../src/systems/core/random';
import { COMPANY_IDS } from '../../src/systems/expedition/companies';
import type { Expedition } from '../../src/systems/expedition/expedition';
import { MISSION_IDS } from '../../src/systems/maps/missions';
import {
  botsSiegeQuery,
  expeditionQuery,
  expeditionUntil,
  ladderQuery,
} from '../drive/ventureSaves';

interface Place {
  readonly query: string;
  /** To be put in the save first. */
  readonly expedition?: Expedition;
}

/** A monkey would never win its own way so far, so a bot plays up to there. */
function partWay(isThere: (expedition: Expedition) => boolean): (random: RandomStream) => Place {
  return (random) => {
    const charter = { seed: String(random.state), company: pickOne(random, COMPANY_IDS) };
    const expedition = expeditionUntil(charter, isThere);
    return { query: expeditionQuery(expedition), expedition };
  };
}

/** A stay starts at each in turn. The monkey may wander anywhere from there. */
export const PLACES: readonly ((random: RandomStream) => Place)[] = [
  (random) => ({ query: `mode=tactics&map=${pickOne(random, MISSION_IDS)}` }),
  () => ({ query: 'mode=runner' }),
  () => ({ query: 'mode=campaign' }),
  partWay(({ stage }) => stage === 'crossroads'),
  (random) => ({ query: `mode=tactics&seed=${random.state}&size=small` }),
  (random) => ({ query: `mode=runner&road=${pickOne(random, MISSION_IDS)}` }),
  () => ({ query: '' }),
  // Today's islands offer boons, and a wager from the second day.
  (random) => ({ query: `mode=tactics&seed=${random.state}&size=small&v=${CONTENT_VERSION}` }),
  (random) => ({
    query: `mode=expedition&seed=${random.state}&company=${pickOne(random, COMPANY_IDS)}`,
  }),
  (random) => ({
    query: `mode=siege&seed=${random.state}&lang=${pickOne(random, LANGUAGE_CODES)}`,
  }),
  () => ({ query: 'mode=expedition' }),
  partWay(({ stage, legs }) => stage === 'island' && legs.length === 3),
  (random) => ({ query: botsSiegeQuery(String(random.state)) }),
  () => ({ query: ladderQuery() }),
  () => ({ query: 'mode=siege' }),
];
