import { TEXT, wordFor } from '../../locales/text';
import { MISSION_IDS } from '../../systems/maps/missions';

/** An island's name in the player's language. `map` is its id, if it has one: an imported map keeps the name that it was given. */
export function islandName(name: string, map?: string): string {
  const mission = MISSION_IDS.find((id) => id === map);
  if (mission) return TEXT.missions[mission].name;
  const { whole, beginnings, endings } = TEXT.islandNames;
  const [first, second] = name.replace('’s', '').split(' ');
  const [beginning, ending] = [wordFor(beginnings, first), wordFor(endings, second)];
  return map === undefined && beginning && ending ? whole({ beginning, ending }) : name;
}
