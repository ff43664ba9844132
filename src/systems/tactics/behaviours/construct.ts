import { defineBehaviour, URGENCY } from './behaviour';
import { labour } from './labour';

/** Each builder adds a point a tick to a site or an upgrade, until it has its total. */
export const construct = defineBehaviour(
  labour({
    urgency: URGENCY.project,
    going: 'toSite',
    working: 'building',
    needs: (building) => building.hasWorks,
    crew: (building) => (building.cells > 1 ? 3 : 2),
    work: (unit, building) => unit.addBuildPoint(building),
  }),
);
