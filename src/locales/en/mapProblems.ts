import type { ProblemCode } from '../../systems/maps/problemCodes';

/** What is wrong with a map, and how to mend it. The names of properties, classes and values are the same in every language. */
export const MAP_PROBLEMS = {
  noSuchFile: 'There is no such file. Check its name.',
  notAFile: 'This is not a file. Name one that Tiled saved.',
  noPermission: 'The file cannot be opened. Check its permissions.',
  fileUnreadable: 'The file could not be opened. Pick it again.',
  fileEmpty: 'The file is empty. Save it again from Tiled.',
  fileTooLarge:
    'The file is larger than {fileMegabytes} MB, the limit for one file. Take out what the map does not need.',
  tooManyParts:
    'The file has more than {parts} parts, which is the limit. Set the tile layer format to CSV, and remove what is not used.',
  badXml: 'The XML is cut off or damaged at line {line} ({detail}). Save it again from Tiled.',
  badJson:
    'The JSON is cut off or damaged{line, plural, =0 {} other { at line {line}}}. Save it again from Tiled.',
  wrongFileKind:
    '{hasFound, select, true {This is a {found}, not a {wanted}.} other {This is not a Tiled {wanted}.}} Use a {wanted} that Tiled saved as XML or JSON.',
  missingField: '{field} is missing. Save it again from Tiled.',
  badField: '{field} should be {wanted}, not {found}. Save it again from Tiled.',
  missingTileset: 'The tileset “{path}” is missing. Supply it with the map, or embed it in Tiled.',
  missingTemplate:
    'The template “{path}” is missing. Supply it with the map, or detach its objects in Tiled.',
  tooManyLinkedFiles:
    'The map uses more than {linkedFiles} tilesets and templates, which is the limit. Remove some.',
  ambiguousFile:
    'Several different files have this name, and none is at this path. Keep only the right one.',
  badZip: 'The zip is cut off, damaged or locked. Unpack it, and pick its files instead.',
  zipEntryTooLarge:
    '“{path}” is larger than {fileMegabytes} MB, the limit for one file. Take out what the map does not need.',
  importTooLarge:
    'One import is limited to {givenFiles} files and {givenMegabytes} MB. Choose one map and its tilesets.',
  moreProblems: 'And {count, plural, one {# more problem} other {# more problems}}.',
  badOrientation:
    'The map’s orientation is “{value}”. Only orthogonal and isometric maps can be played: change it in the map’s properties.',
  tooLarge:
    '{extent} is {width}×{height} cells, and the limit is {cellsASide}×{cellsASide}. Make it smaller.',
  noCells: '{extent} has no cells. Resize it.',
  groupsTooDeep:
    'Groups are nested more than {groupDepth} deep, which is the limit. Move layers out of the innermost.',
  tooManyLayers: 'The map has more than {layers} layers, which is the limit. Merge some.',
  tooManyObjects: 'The map has more than {objects} objects, which is the limit. Remove some.',
  layerTooSpread:
    'The layer “{layer}” spreads far past the limit of {cellsASide}×{cellsASide} cells. Make it smaller.',
  badCompression:
    'The layer “{layer}” is compressed with “{value}”. Set the map’s tile layer format to CSV, {allowed}.',
  badEncoding:
    'The layer “{layer}” is encoded as “{value}”. Set the map’s tile layer format to CSV or Base64.',
  layerDamaged:
    'The layer “{layer}” is damaged or cut off: it does not hold exactly {width}×{height} cells. Save it again from Tiled.',
  badGid:
    'The layer “{layer}” has {hasValue, select, true {“{value}”} other {something}} at cell {x}, {y}, where a tile’s number belongs. Save it again from Tiled.',
  noGround: 'The map has no ground. Add a tile layer called “ground”.',
  groundEmpty: 'The layer “{layer}” is empty. Paint some ground in it.',
  noTileset: '{tile} has no tileset. Add its tileset to the map, or paint over it.',
  tilePropertyNotText:
    '{tile} has a property “{property}” that holds a class, or lists nested too deep. Change its type to string.',
  badTerrain: '{tile} has the terrain “{value}”. Use {allowed}.',
  badRamp: '{tile} has the ramp “{value}”. Use {allowed}.',
  badHeight:
    '{tile} has the height “{value}”. Levels are limited to whole numbers from 0 to {level}: give the tile such a “height” property.',
  idTooHigh:
    '{tile} has the height {value} (its id in its tileset). Levels are limited to whole numbers from 0 to {level}: give the tile such a “height” property.',
  unknownClass: '{object} has the unknown class “{value}”. Clear it, or use {allowed}.',
  badFacing: '{object} is facing “{value}”. Use {allowed}.',
  objectPropertyNotText:
    '{object} has a property “{property}” that holds a class, or lists nested too deep. Change its type to string.',
  secondKeep: '{object} is a second keep. Remove it.',
  secondBoat: '{object} is a second boat. Remove it.',
  offMap:
    '{object} {isLarge, select, true {is wholly or partly} other {is}} off the map. Move it onto land.',
  inWater:
    '{object} {isLarge, select, true {is wholly or partly} other {is}} in the water. Move it onto land.',
  unevenGround:
    '{object} is on uneven ground. Give its {size} cells one height and no ramp, or move it.',
  overlap: '{object} overlaps {other}. Move one of them.',
  noWayIn:
    '{object} has no way in to the keep: {obstacle, select, deposits {trees or rocks close it. Clear a path} cliff {a cliff closes it. Make a way with steps of one level, or ramps} other {water closes it. Join the two with land}}.',
  boatAground: '{object} is not on the map’s water. Move it to water beside a beach.',
  boatOutOfReach: '{object} is out of reach. Move it beside land at most a level above it.',
  needsBellAim: '{object} is of no use. Remove it, or set the map property “aim” to bell.',
  noWayToBoat:
    '{object} has no way to the boat. Make a way over land, with steps of one level or ramps.',
  noWayFromKeep:
    '{object} cannot be reached from the keep. Make a way over land, with steps of one level or ramps.',
  noKeep: 'The map has no keep. Add an object, and set its Class (Type before Tiled 1.9) to keep.',
  noHero:
    'The map has no hero. Add an object, and set its Class (Type before Tiled 1.9) to {allowed}.',
  noLanding:
    'The map has no landing place for the horde. Add an object, and set its Class (Type before Tiled 1.9) to landing.',
  mapPropertyNotText:
    'The map property “{property}” holds a class, or lists nested too deep. Change its type to string.',
  badChoice: 'The map property “{property}” says “{value}”. Use {allowed}.',
  badAmount: 'The map property “{property}” says “{value}”. Use a whole number from 0 to 999999.',
  tooManyNights: 'The map property “waves” has more than {nights} nights, which is the limit.',
  aimNeedsObject:
    'The map’s aim is {aim}, but it has no {kind}. Add an object, and set its Class (Type before Tiled 1.9) to {kind}.',
  aimNeedsNight: 'The map’s aim is {aim}, but no night falls. Give it waves, or the aim hold.',
  aimNeedsBoss: 'The map’s aim is boss, but its last night has none. Add {allowed} to it.',
  severalBosses: 'The map’s waves have more than one kind of boss. Keep {bosses}.',
  badGroup:
    'In night {night} of the map property “waves”, “{value}” should read like “3 shamblers from east in round 2”.',
  missingComma:
    'In night {night} of the map property “waves”, “{value}” is more than one group. Put a comma between them, or give each night a line.',
  badRound:
    'In night {night} of the map property “waves”, “{value}” needs a round from 1 to {round}.',
  unknownEnemy:
    'In night {night} of the map property “waves”, there is no enemy called “{value}”. Use {allowed}.',
  unknownLanding:
    'In night {night} of the map property “waves”, no landing is named “{value}”. Give one that name.',
  tooManyEnemies:
    'In night {night} of the map property “waves”, there are more than {enemiesANight} enemies, which is the limit.',
  emptyNight:
    'In night {night} of the map property “waves”, nobody comes. Add an enemy, or remove the line.',
} as const satisfies Record<ProblemCode, unknown>;

/** What those sentences are about. */
export const MAP_PARTS = {
  fieldTypes: {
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
  },
  files: {
    map: 'map',
    tileset: 'tileset',
    template: 'template',
  },
  object:
    'the {name} at cell {x}, {y} ({id, plural, =0 {} other {object {id} }}in the layer “{layer}”)',
  anObject: 'object',
  tile: 'In the layer “{layer}”, the tile at cell {x}, {y}{others, plural, =0 {} other { (and # more)}}',
  wholeMap: 'The map',
  layer: 'The layer “{layer}”',
  paintedPart: 'The painted part of the layer “{layer}”',
  anEntry: 'an entry',
  inFile: 'In the {file}, {entry}',
  inLayer: 'In the layer “{layer}”, {entry}',
  inSomeLayer: 'In a layer, {entry}',
} as const;
