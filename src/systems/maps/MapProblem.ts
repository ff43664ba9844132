/** Something wrong with a map, in words for whoever made it. */
export class MapProblem extends Error {
  override readonly name = 'MapProblem';
}
