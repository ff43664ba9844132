import { readFile } from 'node:fs/promises';
import { ATLASES, type AtlasName } from '../../src/platform/art/generated';
import { ICON_SHEETS } from '../../src/platform/art/generated/icons';
import { PICTURES } from '../../src/platform/art/generated/pictures';
import { openingPages } from '../../src/scenes/drawing/artPlan';
import { STARTING_ATLASES } from '../../src/scenes/runner/startingAtlases';
import { planBattleArt } from '../../src/scenes/tactics/battleArt';
import { MAP_FOLDER, mapFileOf, MISSION_IDS } from '../../src/systems/maps/missions';
import { readMission } from '../../src/systems/maps/readMission';
import { createBattle } from '../../src/systems/tactics/createBattle';
import type { Download } from './downloadBudgets';

/** What is fetched before play can start. A browser test holds this to what really is. */
export interface Opening {
  readonly download: Download;
  /** The modules that are imported on the way. The build adds what they import. */
  readonly modules: readonly string[];
  readonly files: readonly string[];
}

/** Play does not wait for the sound, but it follows at once, so it counts. */
const SHELL_MODULES = ['src/main.ts', 'src/scenes/createGame.ts', 'src/app/sound/startSound.ts'];
const SHELL_FILES = ['index.html', 'manifest.webmanifest', PICTURES.favicon];
const ICON_FILES = ICON_SHEETS.map(({ file }) => file).filter((file) =>
  /icons(-battle|-campaign|-lesson)?\./.test(file),
);
const RUN_ICON_FILES = ICON_FILES.filter((file) => !/icons-(battle|campaign)/.test(file));

function openingFiles(opening: readonly AtlasName[]): string[] {
  const tables = opening.map((name) => ATLASES[name].clips);
  return [...tables, ...openingPages({ opening }).map(({ file }) => file)];
}

export async function listOpenings(): Promise<Opening[]> {
  const mapFiles: string[] = [];
  const mission = await readMission(mapFileOf(MISSION_IDS[0]), (file) => {
    mapFiles.push(MAP_FOLDER + file);
    return readFile(`public/${MAP_FOLDER}${file}`, 'utf8');
  });
  const run: Opening = {
    download: 'first run',
    modules: SHELL_MODULES,
    files: [
      ...SHELL_FILES,
      ...RUN_ICON_FILES,
      PICTURES.run,
      PICTURES.fort,
      ...openingFiles(STARTING_ATLASES),
    ],
  };
  const battle: Opening = {
    download: 'first mission',
    modules: [
      ...SHELL_MODULES,
      'src/app/tactics/openMission.ts',
      'src/systems/maps/readMission.ts',
      'src/scenes/TacticsScene.ts',
      'src/ui/tactics/TacticsHud.tsx',
    ],
    files: [
      ...SHELL_FILES,
      ...ICON_FILES,
      ...mapFiles,
      ...openingFiles(planBattleArt(mission, createBattle(mission, 'normal')).opening),
    ],
  };
  // A run plays behind the title.
  const both = [...run.files, ...battle.files];
  return [run, battle, { ...battle, download: 'first mission, by the title', files: both }];
}
