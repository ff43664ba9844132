import type { Locator } from '@playwright/test';
import { TEXT } from '../../src/locales/text';
import { unpackBattle } from '../../src/systems/progress/packedBattle';
import { decodeSave } from '../../src/systems/progress/save';
import { Autopilot } from '../../src/systems/tactics/autopilot/Autopilot';
import { BALANCED } from '../../src/systems/tactics/autopilot/style';
import { isOver, type Battle } from '../../src/systems/tactics/battle';
import type { Command } from '../../src/systems/tactics/commands/command';
import { execute } from '../../src/systems/tactics/commands/execute';
import { byId } from '../../src/systems/tactics/lookup';
import { isPlayersTurn } from '../../src/systems/tactics/phases/night';
import { tickBattle } from '../../src/systems/tactics/tick';
import type { Hero } from '../../src/systems/tactics/units';
import { nameOf } from '../../src/ui/wording/almanac';
import type { GamePage } from './GamePage';
import { Island } from './Island';

/** A day is saved at least this often. */
const DAY_STRIDE = 300;

function heroOf({ heroes }: Battle, command: Command): Hero | undefined {
  return heroes.find(
    ({ id }) => id === ('hero' in command ? command.hero : 'unit' in command && command.unit),
  );
}

/** Says whether the button was there to be pressed. */
async function tapIfReady(button: Locator): Promise<boolean> {
  const isReady = (await button.isVisible()) && (await button.isEnabled());
  if (isReady) await button.tap();
  return isReady;
}

/** Fights a battle in the browser by touch. It reads the game's own save, and asks the bot what to do next. */
export class FortPlayer {
  private readonly island: Island;

  constructor(private readonly game: GamePage) {
    this.island = new Island(game);
  }

  async savedBattle(): Promise<Battle | undefined> {
    const text = await this.game.page.evaluate(() => localStorage.getItem('duskward.save'));
    const decoded = decodeSave(text ?? '');
    const [saved] = decoded.kind === 'save' ? decoded.save.battles : [];
    return saved && unpackBattle(saved.state)?.battle;
  }

  /** Takes a boon and builds as the bot would, until night falls. */
  async playDay(): Promise<void> {
    const { game } = this;
    for (;;) {
      await game.step(DAY_STRIDE);
      const battle = await this.savedBattle();
      if (!battle || (await this.island.snapshot()).phase !== 'day') return;
      const bot = new Autopilot(BALANCED);
      for (let tick = 0; tick < DAY_STRIDE && battle.phase === 'day'; tick++) {
        for (const command of bot.decide(battle))
          if (!execute(battle, command, [])) await this.giveByDay(battle, command);
        tickBattle(battle, []);
      }
    }
  }

  /** Gives one turn's orders, and ends it. */
  async playTurn(): Promise<void> {
    // A finger may land on a body in front of the cell that it meant. That hero then sits the turn out.
    const tried = new Set<string>();
    const resting = new Set<Hero['id']>();
    for (;;) {
      const battle = await this.savedBattle();
      if (!battle) return;
      // The save is from the last order, or from the end of the day.
      while (!isPlayersTurn(battle) && !isOver(battle)) tickBattle(battle, []);
      for (const hero of battle.heroes)
        if (resting.has(hero.id)) hero.spent = { stance: true, move: true, action: true };
      const commands = new Autopilot(BALANCED).decide(battle);
      const hero = commands[0] && heroOf(battle, commands[0]);
      if (!hero) return this.island.endTurn();
      const plan = JSON.stringify(commands);
      if (tried.has(plan)) resting.add(hero.id);
      else
        for (const command of commands) {
          await this.giveAtNight(hero, command);
          if ((await this.island.awaitTurn()).phase !== 'night') return;
        }
      tried.add(plan);
    }
  }

  /** Plays on from wherever it stands, to the end or until `stops` says so before a turn. */
  async fight(stops = (): boolean => false): Promise<void> {
    for (;;) {
      const { phase } = await this.island.awaitTurn();
      if (phase === 'day') await this.playDay();
      else if (phase !== 'night' || stops()) return;
      else await this.playTurn();
    }
  }

  private async giveByDay(battle: Battle, command: Command): Promise<void> {
    const { game, island } = this;
    if (command.type === 'takeBoon') {
      await game.page.locator('.boon-waiting').tap();
      await game.step(60);
      await game.page
        .locator('.boon-card', { hasText: TEXT.boons[command.boon].name })
        .first()
        .tap();
      await game.press('Take it');
      await game.step(90);
    } else if (command.type === 'build') {
      await island.holdGhost(nameOf(command));
      await island.point(command.at);
      for (let turn = 0; turn < command.facing; turn++) await game.press('Rotate');
      await this.confirm();
    } else if (command.type === 'upgrade') {
      const building = byId(battle.buildings, command.building);
      if (building) await island.tap(building);
      if (await tapIfReady(game.page.locator('.deeds .offer')))
        await tapIfReady(game.page.locator('dialog .green'));
      await tapIfReady(game.button('Not yet'));
    }
  }

  private async giveAtNight(hero: Hero, command: Command): Promise<void> {
    const { page } = this.game;
    const { units } = await this.island.snapshot();
    if (!units.some(({ id, selected }) => id === hero.id && selected))
      await page
        .locator('.party')
        .getByRole('button', { name: nameOf(hero) })
        .tap();
    const deed = page.locator(
      `.deed.${command.type === 'act' ? `action-${command.action}` : command.type}`,
    );
    if (command.type !== 'move' && !(await tapIfReady(deed))) return;
    const cell =
      command.type === 'move' ? command.waypoints.at(-1) : command.type === 'act' && command.at;
    if (cell && !(await page.locator('.deeds .yes').isVisible())) await this.island.point(cell);
    await this.confirm();
  }

  private async confirm(): Promise<void> {
    for (const name of ['Confirm', 'Cancel']) await tapIfReady(this.game.button(name));
  }
}
