import { ACTION_NAMES, guide, rebinding } from './actions';
import { boons } from './boons';
import { campaign } from './campaign';
import { controls } from './controls';
import { eliteText } from './elites';
import { expedition } from './expedition';
import { forecastText } from './forecast';
import { format } from './format';
import { islandNames } from './islandNames';
import { journal } from './journal';
import { lesson } from './lesson';
import { loadout } from './loadout';
import { MAP_PARTS, MAP_PROBLEMS } from './mapProblems';
import { AIM_SENTENCES, AIM_TEXT, DEFEAT_ADVICE, MISSION_TEXT, VERDICTS } from './missions';
import { narration } from './narration';
import { notices } from './notices';
import { offerText } from './offer';
import { ownMaps } from './ownMaps';
import { GOALS, progressText } from './progress';
import {
  CARGO_WORDS,
  HAZARD_WORDS,
  PERK_WORDS,
  POWER_UP_WORDS,
  PRIZE_WORDS,
  REGION_WORDS,
  ROAD_FEATURE_WORDS,
  SET_PIECE_WORDS,
  TWIST_WORDS,
} from './road';
import { runner } from './runner';
import { saves } from './saves';
import { settings } from './settings';
import { shell } from './shell';
import { shop } from './shop';
import { frontDoor, sharing, siege } from './siege';
import { skirmish } from './skirmish';
import { tactics } from './tactics';
import { tipText } from './tips';
import { turnCostText } from './turnCost';

/** Every word that a player reads, as ICU messages. Each other language has the same keys and parameters. */
export const ENGLISH = {
  ...shell,
  format,
  notices,
  controls,
  actionNames: ACTION_NAMES,
  rebinding,
  guide,
  settings,
  saves,
  progress: progressText,
  goals: GOALS,
  journal,
  shop,
  runner,
  hazards: HAZARD_WORDS,
  powerUps: POWER_UP_WORDS,
  twists: TWIST_WORDS,
  roadFeatures: ROAD_FEATURE_WORDS,
  prizes: PRIZE_WORDS,
  cargo: CARGO_WORDS,
  regions: REGION_WORDS,
  setPieces: SET_PIECE_WORDS,
  perks: PERK_WORDS,
  tactics,
  boons,
  offer: offerText,
  elites: eliteText,
  forecast: forecastText,
  turnCost: turnCostText,
  narration,
  lesson,
  tips: tipText,
  campaign,
  loadout,
  missions: MISSION_TEXT,
  aims: AIM_TEXT,
  aimSentences: AIM_SENTENCES,
  verdicts: VERDICTS,
  advice: DEFEAT_ADVICE,
  expedition,
  siege,
  sharing,
  frontDoor,
  skirmish,
  islandNames,
  ownMaps,
  mapProblems: MAP_PROBLEMS,
  mapParts: MAP_PARTS,
} as const;
