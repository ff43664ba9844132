// Written by `npm run art`. Change the definitions in tools/art instead.
import * as alchemist from './alchemist';
import * as ballista from './ballista';
import * as banners from './banners';
import * as beacon from './beacon';
import * as bell from './bell';
import * as bloater from './bloater';
import * as brazier from './brazier';
import * as brute from './brute';
import * as canyon from './canyon';
import * as catapult from './catapult';
import * as climber from './climber';
import * as crow from './crow';
import * as digger from './digger';
import * as drummer from './drummer';
import * as finds from './finds';
import * as frost from './frost';
import * as fx from './fx';
import * as gate from './gate';
import * as harpooner from './harpooner';
import * as house from './house';
import * as ice from './ice';
import * as keep from './keep';
import * as knight from './knight';
import * as knightPlate from './knightPlate';
import * as knightTunic from './knightTunic';
import * as mason from './mason';
import * as mireKing from './mireKing';
import * as nature from './nature';
import * as nest from './nest';
import * as oilBarrel from './oilBarrel';
import * as paleQueen from './paleQueen';
import * as patches from './patches';
import * as props from './props';
import * as ranger from './ranger';
import * as rangerPlate from './rangerPlate';
import * as rangerTunic from './rangerTunic';
import * as runAlchemist from './runAlchemist';
import * as runBosses from './runBosses';
import * as runCanyon from './runCanyon';
import * as runCanyonFine from './runCanyonFine';
import * as runCast from './runCast';
import * as runFrost from './runFrost';
import * as runFrostFine from './runFrostFine';
import * as runHarpooner from './runHarpooner';
import * as runMason from './runMason';
import * as runMeadow from './runMeadow';
import * as runMeadowFine from './runMeadowFine';
import * as runRanger from './runRanger';
import * as runRisk from './runRisk';
import * as runRoad from './runRoad';
import * as runWarden from './runWarden';
import * as shambler from './shambler';
import * as shieldbearer from './shieldbearer';
import * as shrine from './shrine';
import * as signs from './signs';
import * as slagRam from './slagRam';
import * as spikes from './spikes';
import * as spitter from './spitter';
import * as springPlate from './springPlate';
import * as sprinter from './sprinter';
import * as storehouse from './storehouse';
import * as terrain from './terrain';
import * as throwables from './throwables';
import * as tower from './tower';
import * as wall from './wall';
import * as warden from './warden';
import * as wardenPlate from './wardenPlate';
import * as wardenTunic from './wardenTunic';
import * as worker from './worker';

export const ATLASES = {
  alchemist: alchemist.FILES,
  ballista: ballista.FILES,
  banners: banners.FILES,
  beacon: beacon.FILES,
  bell: bell.FILES,
  bloater: bloater.FILES,
  brazier: brazier.FILES,
  brute: brute.FILES,
  canyon: canyon.FILES,
  catapult: catapult.FILES,
  climber: climber.FILES,
  crow: crow.FILES,
  digger: digger.FILES,
  drummer: drummer.FILES,
  finds: finds.FILES,
  frost: frost.FILES,
  fx: fx.FILES,
  gate: gate.FILES,
  harpooner: harpooner.FILES,
  house: house.FILES,
  ice: ice.FILES,
  keep: keep.FILES,
  knight: knight.FILES,
  knightPlate: knightPlate.FILES,
  knightTunic: knightTunic.FILES,
  mason: mason.FILES,
  mireKing: mireKing.FILES,
  nature: nature.FILES,
  nest: nest.FILES,
  oilBarrel: oilBarrel.FILES,
  paleQueen: paleQueen.FILES,
  patches: patches.FILES,
  props: props.FILES,
  ranger: ranger.FILES,
  rangerPlate: rangerPlate.FILES,
  rangerTunic: rangerTunic.FILES,
  runAlchemist: runAlchemist.FILES,
  runBosses: runBosses.FILES,
  runCanyon: runCanyon.FILES,
  runCanyonFine: runCanyonFine.FILES,
  runCast: runCast.FILES,
  runFrost: runFrost.FILES,
  runFrostFine: runFrostFine.FILES,
  runHarpooner: runHarpooner.FILES,
  runMason: runMason.FILES,
  runMeadow: runMeadow.FILES,
  runMeadowFine: runMeadowFine.FILES,
  runRanger: runRanger.FILES,
  runRisk: runRisk.FILES,
  runRoad: runRoad.FILES,
  runWarden: runWarden.FILES,
  shambler: shambler.FILES,
  shieldbearer: shieldbearer.FILES,
  shrine: shrine.FILES,
  signs: signs.FILES,
  slagRam: slagRam.FILES,
  spikes: spikes.FILES,
  spitter: spitter.FILES,
  springPlate: springPlate.FILES,
  sprinter: sprinter.FILES,
  storehouse: storehouse.FILES,
  terrain: terrain.FILES,
  throwables: throwables.FILES,
  tower: tower.FILES,
  wall: wall.FILES,
  warden: warden.FILES,
  wardenPlate: wardenPlate.FILES,
  wardenTunic: wardenTunic.FILES,
  worker: worker.FILES,
} as const;

export type AtlasName = keyof typeof ATLASES;

export type ClipName =
  | alchemist.Clip
  | ballista.Clip
  | banners.Clip
  | beacon.Clip
  | bell.Clip
  | bloater.Clip
  | brazier.Clip
  | brute.Clip
  | canyon.Clip
  | catapult.Clip
  | climber.Clip
  | crow.Clip
  | digger.Clip
  | drummer.Clip
  | finds.Clip
  | frost.Clip
  | fx.Clip
  | gate.Clip
  | harpooner.Clip
  | house.Clip
  | ice.Clip
  | keep.Clip
  | knight.Clip
  | knightPlate.Clip
  | knightTunic.Clip
  | mason.Clip
  | mireKing.Clip
  | nature.Clip
  | nest.Clip
  | oilBarrel.Clip
  | paleQueen.Clip
  | patches.Clip
  | props.Clip
  | ranger.Clip
  | rangerPlate.Clip
  | rangerTunic.Clip
  | runAlchemist.Clip
  | runBosses.Clip
  | runCanyon.Clip
  | runCanyonFine.Clip
  | runCast.Clip
  | runFrost.Clip
  | runFrostFine.Clip
  | runHarpooner.Clip
  | runMason.Clip
  | runMeadow.Clip
  | runMeadowFine.Clip
  | runRanger.Clip
  | runRisk.Clip
  | runRoad.Clip
  | runWarden.Clip
  | shambler.Clip
  | shieldbearer.Clip
  | shrine.Clip
  | signs.Clip
  | slagRam.Clip
  | spikes.Clip
  | spitter.Clip
  | springPlate.Clip
  | sprinter.Clip
  | storehouse.Clip
  | terrain.Clip
  | throwables.Clip
  | tower.Clip
  | wall.Clip
  | warden.Clip
  | wardenPlate.Clip
  | wardenTunic.Clip
  | worker.Clip;
