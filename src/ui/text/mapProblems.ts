// Apart from `TEXT`, so that these words are fetched only when a map is at fault.
import type { Point } from '../../systems/core/point';
import { LIMITS } from '../../systems/maps/limits';
import type {
  Extent,
  FieldType,
  FilePart,
  ObjectPlace,
  Problem,
  ProblemCode,
  ProblemParameters,
  TilePlace,
} from '../../systems/maps/problemCodes';
import { excerpt, oneLine } from '../../systems/maps/wording';

const LONGEST_FILE_NAME = 80;
const MEGABYTE = 1024 * 1024;

const SAVE_AGAIN = 'Save it again from Tiled.';
const ADD = 'Add an object, and set its Class (Type before Tiled 1.9) to';
const NOT_TEXT = 'holds a class, or lists nested too deep. Change its type to string.';
const MAKE_A_WAY = 'Make a way over land, with steps of one level or ramps.';
const TOO_LARGE = `is larger than ${LIMITS.fileBytes / MEGABYTE} MB, the limit for one file. Take out what the map does not need.`;
const LARGEST_MAP = `${LIMITS.cellsASide}×${LIMITS.cellsASide}`;
const LEVELS = `Levels are limited to whole numbers from 0 to ${LIMITS.level}: give the tile such a “height” property.`;

const FIELD_TYPES: Record<FieldType, string> = {
  fields: 'a set of fields',
  text: 'text',
  number: 'a number',
  integer: 'a whole number',
  notNegative: '0 or more',
  positive: '1 or more',
  boolean: 'true or false',
  list: 'a list',
  gid: 'a tile’s number',
  gids: 'a list of tiles',
};

const OBSTACLES = {
  deposits: 'trees or rocks close it. Clear a path',
  cliff: 'a cliff closes it. Make a way with steps of one level, or ramps',
  water: 'water closes it. Join the two with land',
};

const quote = (text: string): string => `“${excerpt(text)}”`;
/** As in “grass, sand or road”. */
const anyOf = (names: readonly string[]): string =>
  names.join(', ').replace(/, ([^,]*)$/, ' or $1');
const atCell = ({ x, y }: Point): string => `at cell ${x}, ${y}`;
const theLayer = (name: string): string => `The layer ${quote(name)}`;
const inNight = (night: number): string => `In night ${night} of the map property “waves”,`;
const isPartly = (isLarge: boolean): string => (isLarge ? 'is wholly or partly' : 'is');

function theObject({ cell, object }: ObjectPlace, article = 'The'): string {
  const name = object.name === undefined ? '' : ` ${quote(object.name)}`;
  const id = object.id === undefined ? '' : `object ${object.id} `;
  return `${article} ${object.kind ?? 'object'}${name} ${atCell(cell)} (${id}in the layer ${quote(object.layer)})`;
}

function theTile({ layer, cell, count }: TilePlace): string {
  const others = count > 1 ? ` (and ${count - 1} more)` : '';
  return `In the layer ${quote(layer)}, the tile ${atCell(cell)}${others}`;
}

function theExtent({ layer, isCropped }: Extent): string {
  if (layer === undefined) return 'The map';
  return isCropped ? `The painted part of the layer ${quote(layer)}` : theLayer(layer);
}

function theField({ part, field }: { part: FilePart; field?: string }): string {
  const entry = field ? quote(field) : 'an entry';
  if (part.kind !== 'layer') return `In the ${part.kind}, ${entry}`;
  return `In ${part.name === undefined ? 'a layer' : `the layer ${quote(part.name)}`}, ${entry}`;
}

const SENTENCES: { [Code in ProblemCode]: (problem: ProblemParameters[Code]) => string } = {
  noSuchFile: () => 'There is no such file. Check its name.',
  notAFile: () => 'This is not a file. Name one that Tiled saved.',
  noPermission: () => 'The file cannot be opened. Check its permissions.',
  fileUnreadable: () => 'The file could not be opened. Pick it again.',
  fileEmpty: () => `The file is empty. ${SAVE_AGAIN}`,
  fileTooLarge: () => `The file ${TOO_LARGE}`,
  tooManyParts: () =>
    `The file has more than ${LIMITS.parts} parts, which is the limit. Set the tile layer format to CSV, and remove what is not used.`,
  badXml: ({ line, detail }) =>
    `The XML is cut off or damaged at line ${line} (${oneLine(detail, 80)}). ${SAVE_AGAIN}`,
  badJson: ({ line }) =>
    `The JSON is cut off or damaged${line ? ` at line ${line}` : ''}. ${SAVE_AGAIN}`,
  wrongFileKind: ({ wanted, found }) =>
    `This is ${found ? `a ${found}, not a` : 'not a Tiled'} ${wanted}. Use a ${wanted} that Tiled saved as XML or JSON.`,
  missingField: (at) => `${theField(at)} is missing. ${SAVE_AGAIN}`,
  badField: ({ wanted, found, ...at }) =>
    `${theField(at)} should be ${FIELD_TYPES[wanted]}, not ${oneLine(found, 40)}. ${SAVE_AGAIN}`,
  missingTileset: ({ path }) =>
    `The tileset ${quote(path)} is missing. Supply it with the map, or embed it in Tiled.`,
  missingTemplate: ({ path }) =>
    `The template ${quote(path)} is missing. Supply it with the map, or detach its objects in Tiled.`,
  tooManyLinkedFiles: () =>
    `The map uses more than ${LIMITS.linkedFiles} tilesets and templates, which is the limit. Remove some.`,
  ambiguousFile: () =>
    'Several different files have this name, and none is at this path. Keep only the right one.',
  badZip: () => 'The zip is cut off, damaged or locked. Unpack it, and pick its files instead.',
  zipEntryTooLarge: ({ path }) => `${quote(path)} ${TOO_LARGE}`,
  importTooLarge: () =>
    `One import is limited to ${LIMITS.givenFiles} files and ${LIMITS.givenBytes / MEGABYTE} MB. Choose one map and its tilesets.`,
  moreProblems: ({ count }) => `And ${count} more problems.`,

  badOrientation: ({ value }) =>
    `The map’s orientation is ${quote(value)}. Only orthogonal and isometric maps can be played: change it in the map’s properties.`,
  tooLarge: ({ width, height, ...extent }) =>
    `${theExtent(extent)} is ${width}×${height} cells, and the limit is ${LARGEST_MAP}. Make it smaller.`,
  noCells: (extent) => `${theExtent(extent)} has no cells. Resize it.`,
  groupsTooDeep: () =>
    `Groups are nested more than ${LIMITS.groupDepth} deep, which is the limit. Move layers out of the innermost.`,
  tooManyLayers: () =>
    `The map has more than ${LIMITS.layers} layers, which is the limit. Merge some.`,
  tooManyObjects: () =>
    `The map has more than ${LIMITS.objects} objects, which is the limit. Remove some.`,
  layerTooSpread: ({ layer }) =>
    `${theLayer(layer)} spreads far past the limit of ${LARGEST_MAP} cells. Make it smaller.`,
  badCompression: ({ layer, value, allowed }) =>
    `${theLayer(layer)} is compressed with ${quote(value)}. Set the map’s tile layer format to CSV, ${anyOf(allowed)}.`,
  badEncoding: ({ layer, value }) =>
    `${theLayer(layer)} is encoded as ${quote(value)}. Set the map’s tile layer format to CSV or Base64.`,
  layerDamaged: ({ layer, width, height }) =>
    `${theLayer(layer)} is damaged or cut off: it does not hold exactly ${width}×${height} cells. ${SAVE_AGAIN}`,
  badGid: ({ layer, value, cell }) =>
    `${theLayer(layer)} has ${value === undefined ? 'something' : quote(value)} ${atCell(cell)}, where a tile’s number belongs. ${SAVE_AGAIN}`,
  noGround: () => 'The map has no ground. Add a tile layer called “ground”.',
  groundEmpty: ({ layer }) => `${theLayer(layer)} is empty. Paint some ground in it.`,

  noTileset: (at) => `${theTile(at)} has no tileset. Add its tileset to the map, or paint over it.`,
  tilePropertyNotText: ({ property, ...at }) =>
    `${theTile(at)} has a property “${property}” that ${NOT_TEXT}`,
  badTerrain: ({ value, allowed, ...at }) =>
    `${theTile(at)} has the terrain ${quote(value)}. Use ${anyOf(allowed)}.`,
  badRamp: ({ value, allowed, ...at }) =>
    `${theTile(at)} has the ramp ${quote(value)}. Use ${anyOf(allowed)}.`,
  badHeight: ({ value, ...at }) => `${theTile(at)} has the height ${quote(value)}. ${LEVELS}`,
  idTooHigh: ({ value, ...at }) =>
    `${theTile(at)} has the height ${value} (its id in its tileset). ${LEVELS}`,

  unknownClass: ({ value, allowed, ...at }) =>
    `${theObject(at)} has the unknown class ${quote(value)}. Clear it, or use ${anyOf(allowed)}.`,
  badFacing: ({ value, allowed, ...at }) =>
    `${theObject(at)} is facing ${quote(value)}. Use ${anyOf(allowed)}.`,
  objectPropertyNotText: ({ property, ...at }) =>
    `${theObject(at)} has a property “${property}” that ${NOT_TEXT}`,
  secondKeep: (at) => `${theObject(at)} is a second keep. Remove it.`,
  secondBoat: (at) => `${theObject(at)} is a second boat. Remove it.`,
  offMap: ({ isLarge, ...at }) =>
    `${theObject(at)} ${isPartly(isLarge)} off the map. Move it onto land.`,
  inWater: ({ isLarge, ...at }) =>
    `${theObject(at)} ${isPartly(isLarge)} in the water. Move it onto land.`,
  unevenGround: ({ size, ...at }) =>
    `${theObject(at)} is on uneven ground. Give its ${size.join('×')} cells one height and no ramp, or move it.`,
  overlap: ({ other, ...at }) =>
    `${theObject(at)} overlaps ${theObject(other, 'the')}. Move one of them.`,
  noWayIn: ({ obstacle, ...at }) =>
    `${theObject(at)} has no way in to the keep: ${OBSTACLES[obstacle]}.`,
  boatAground: (at) =>
    `${theObject(at)} is not on the map’s water. Move it to water beside a beach.`,
  boatOutOfReach: (at) =>
    `${theObject(at)} is out of reach. Move it beside land at most a level above it.`,
  needsBellAim: (at) =>
    `${theObject(at)} is of no use. Remove it, or set the map property “aim” to bell.`,
  noWayToBoat: (at) => `${theObject(at)} has no way to the boat. ${MAKE_A_WAY}`,
  noWayFromKeep: (at) => `${theObject(at)} cannot be reached from the keep. ${MAKE_A_WAY}`,

  noKeep: () => `The map has no keep. ${ADD} keep.`,
  noHero: ({ allowed }) => `The map has no hero. ${ADD} ${anyOf(allowed)}.`,
  noLanding: () => `The map has no landing place for the horde. ${ADD} landing.`,
  mapPropertyNotText: ({ property }) => `The map property “${property}” ${NOT_TEXT}`,
  badChoice: ({ property, value, allowed }) =>
    `The map property “${property}” says ${quote(value)}. Use ${anyOf(allowed)}.`,
  badAmount: ({ property, value }) =>
    `The map property “${property}” says ${quote(value)}. Use a whole number from 0 to 999999.`,
  tooManyNights: () =>
    `The map property “waves” has more than ${LIMITS.nights} nights, which is the limit.`,
  aimNeedsObject: ({ aim, kind }) =>
    `The map’s aim is ${aim}, but it has no ${kind}. ${ADD} ${kind}.`,
  aimNeedsNight: ({ aim }) =>
    `The map’s aim is ${aim}, but no night falls. Give it waves, or the aim hold.`,
  aimNeedsBoss: ({ allowed }) =>
    `The map’s aim is boss, but its last night has none. Add ${anyOf(allowed)} to it.`,
  severalBosses: ({ bosses }) =>
    `The map’s waves have more than one kind of boss. Keep ${anyOf(bosses)}.`,

  badGroup: ({ night, value }) =>
    `${inNight(night)} ${quote(value)} should read like “3 shamblers from east in round 2”.`,
  missingComma: ({ night, value }) =>
    `${inNight(night)} ${quote(value)} is more than one group. Put a comma between them, or give each night a line.`,
  badRound: ({ night, value }) =>
    `${inNight(night)} ${quote(value)} needs a round from 1 to ${LIMITS.round}.`,
  unknownEnemy: ({ night, value, allowed }) =>
    `${inNight(night)} there is no enemy called ${quote(value)}. Use ${anyOf(allowed)}.`,
  unknownLanding: ({ night, value }) =>
    `${inNight(night)} no landing is named ${quote(value)}. Give one that name.`,
  tooManyEnemies: ({ night }) =>
    `${inNight(night)} there are more than ${LIMITS.enemiesANight} enemies, which is the limit.`,
  emptyNight: ({ night }) => `${inNight(night)} nobody comes. Add an enemy, or remove the line.`,
};

function sentenceFor<Code extends ProblemCode>(
  code: Code,
  parameters: ProblemParameters[Code],
): string {
  return SENTENCES[code](parameters);
}

/** What is wrong and how to mend it, after the name of the file. */
export function describeProblem(problem: Problem): string {
  const { file, code } = problem;
  const sentence = sentenceFor(code, problem);
  return file === undefined ? sentence : `${oneLine(file, LONGEST_FILE_NAME)}: ${sentence}`;
}
