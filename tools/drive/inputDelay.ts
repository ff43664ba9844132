import type { GamePage } from './GamePage';
import { RunnerPlayer } from './RunnerPlayer';

/** Past any of these, an input counts as having been lost. */
const MOST_TICKS = 3;
const LEAD_TICKS = 30;
const RUN = 'mode=runner&seed=input';

export interface Input {
  readonly query: string;
  readonly give: (game: GamePage) => Promise<void>;
}

const MOVES = ['left', 'right', 'jump', 'slide', 'strike'] as const;

/** Those made by touch need a touch screen. */
export const INPUTS: Record<string, Input> = {
  ...Object.fromEntries(
    (['touch', 'keys'] as const).flatMap((hands) =>
      MOVES.map((move): [string, Input] => [
        `${move} by ${hands}`,
        { query: RUN, give: (game) => new RunnerPlayer(game, hands, 'input').give(move) },
      ]),
    ),
  ),
  'pan by touch': {
    query: 'mode=tactics',
    give: ({ fingers }) => fingers.drag({ x: 300, y: 180 }, { x: 360, y: 160 }),
  },
  'cursor by keys': { query: 'mode=tactics', give: ({ page }) => page.keyboard.press('ArrowLeft') },
};

/** The canvas after each of the next ticks. It is read in the task that drew it, before it is cleared. */
async function picturesAfter(
  game: GamePage,
  query: string,
  give?: Input['give'],
): Promise<string[]> {
  await game.open(query);
  await game.step(LEAD_TICKS);
  await give?.(game);
  return game.page.evaluate(
    (length) =>
      Array.from({ length }, () => {
        window.duskward?.step(1);
        return document.querySelector<HTMLCanvasElement>('#stage canvas')?.toDataURL() ?? '';
      }),
    MOST_TICKS,
  );
}

/** The ticks from each input to the first picture that differs from the same game left alone. */
export async function inputDelays(
  game: GamePage,
  inputs: Record<string, Input>,
): Promise<Record<string, number>> {
  // Leaving saves, and a saved run would come back as a ghost.
  await game.page.addInitScript(() => localStorage.clear());
  const untouched = new Map<string, string[]>();
  const delays: Record<string, number> = {};
  for (const [name, { query, give }] of Object.entries(inputs)) {
    const alone = untouched.get(query) ?? (await picturesAfter(game, query));
    untouched.set(query, alone);
    const pictures = await picturesAfter(game, query, give);
    delays[name] = pictures.findIndex((picture, tick) => picture !== alone[tick]) + 1 || Infinity;
  }
  return delays;
}

/** A control: were two untouched games to differ, every input would seem to show at once. */
export const NO_INPUT: Record<string, Input> = {
  run: { query: RUN, give: () => Promise.resolve() },
  battle: { query: 'mode=tactics', give: () => Promise.resolve() },
};
