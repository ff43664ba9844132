import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { App } from '../../app/App';
import { writeQuery } from '../../app/route';
import { verdictOn } from '../../app/runner/outcome';
import type { SiegeGame } from '../../app/siege/SiegeGame';
import { routeOfSiege } from '../../app/siege/SiegeLink';
import type { TacticsSession } from '../../app/tactics/TacticsSession';
import { number, paragraph } from '../../locales/format';
import { language, TEXT } from '../../locales/text';
import { linkTo } from '../../platform/share';
import { LINK_LIMITS } from '../../systems/core/linkLimits';
import { itemAt, keysOf } from '../../systems/core/lists';
import { SIEGE_POINTS, siegeCounts, siegeScore } from '../../systems/expedition/siege';
import { siegeRecordOf } from '../../systems/expedition/siegeReplay';
import { siegeTryOf } from '../../systems/progress/stamps';
import { writeChallenge } from '../../systems/runner/sharing/challenge';
import type { Battle } from '../../systems/tactics/battle';
import { Button } from '../kit/Button';
import { ResultSheet } from '../result/ResultSheet';
import { CheckNote } from '../sharing/Ladder';
import { ShareDialog } from '../sharing/ShareDialog';
import { StampCard } from '../shell/StampCard';
import { Winnings } from '../tactics/Winnings';
import { verdictOf } from '../wording/missions';
import { againstWords } from '../wording/road';
import { fortPicture } from './fortPicture';
import { siegeLines, siegeTitle } from './siegeWords';
import './siege.css';

const words = TEXT.siege;

interface SiegeResultProps {
  readonly app: App;
  readonly session: TacticsSession;
  readonly siege: SiegeGame;
}

function ScoreParts({ battle }: { battle: Battle }): JSX.Element {
  const counts = siegeCounts(battle);
  return (
    <dl class="score-parts">
      {keysOf(SIEGE_POINTS)
        .filter((part) => counts[part] > 0)
        .map((part) => (
          <div key={part}>
            <dt>{words.parts[part]}</dt>
            <dd>{words.each({ count: counts[part], points: SIEGE_POINTS[part] })}</dd>
          </div>
        ))}
    </dl>
  );
}

/** Taken once the fort is in the middle of the picture, and ready before any press, as a share sheet will not wait. */
function useFortPicture({ app, session, siege }: SiegeResultProps): File | undefined {
  const [file, setFile] = useState<File>();
  useEffect(() => {
    const { battle, camera } = session.parts;
    const { mission } = session.setup;
    camera.portray(itemAt(mission.buildings, 0));
    const game = app.photograph();
    const heading = words.shareScore({ isWon: battle.phase === 'won', score: siegeScore(battle) });
    if (game)
      void fortPicture(game, heading, itemAt(siegeLines(siege, battle, mission), 0)).then(setFile);
  }, [session, language.value]);
  return file;
}

function SiegeShare({
  app,
  session,
  siege,
  file,
  onClose,
}: SiegeResultProps & { file?: File; onClose: () => void }): JSX.Element {
  const { battle } = session.parts;
  const record = siegeRecordOf(siege.spec.seed, battle, app.profile.settings.value.playerName);
  const whole = linkTo(writeQuery(routeOfSiege(siege.spec, writeChallenge(record))));
  // Thousands of orders fit no link. The siege itself can still be sent.
  const link =
    whole.length <= LINK_LIMITS.written ? whole : linkTo(writeQuery(routeOfSiege(siege.spec)));
  const text = siegeLines(siege, battle, session.setup.mission).join('\n');
  return (
    <ShareDialog
      text={text}
      link={link}
      profile={app.profile}
      picture={file && { file, alt: words.picture }}
      onClose={onClose}
    />
  );
}

export function SiegeResult(props: SiegeResultProps): JSX.Element {
  const { app, session, siege } = props;
  const { spec, rival, isPractice } = siege;
  const { battle } = session.parts;
  const [isSharing, setSharing] = useState(false);
  const file = useFortPicture(props);
  const score = siegeScore(battle);
  const toBeat = session.film ? undefined : rival?.score;
  const verdict =
    toBeat === undefined ? undefined : verdictOn({ points: score }, { points: toBeat });
  const isTriumph = verdict ? verdict === 'won' : battle.phase === 'won';
  const first = siegeTryOf(app.profile.save.value.daily, spec.seed)?.result;
  const playAgain = (): void => app.go(rival?.routeTo('play') ?? routeOfSiege(spec));
  const outcome = battle.phase === 'won' ? TEXT.tactics.won : TEXT.tactics.lost;
  return (
    <>
      <ResultSheet
        app={app}
        title={verdict ? TEXT.runner.verdicts.friend[verdict] : outcome}
        triumph={isTriumph ? 'fort' : undefined}
        onward={
          session.film
            ? { name: words.play, glyph: 'play', go: playAgain }
            : { name: TEXT.runner.share, glyph: 'share', go: () => setSharing(true) }
        }
        otherWays={
          <Button
            colour="blue"
            onPress={session.film ? () => app.go(session.setup.route) : playAgain}
          >
            {session.film ? words.film.again : words.practise}
          </Button>
        }
        home={{ name: TEXT.toTitle, go: () => app.go({ mode: 'title' }) }}
        aside={
          <>
            {score > 0 && <ScoreParts battle={battle} />}
            {!session.film && <StampCard daily={app.profile.save.value.daily} />}
          </>
        }
      >
        <p>
          <strong class="run-total outlined">{number(score)}</strong>
          {toBeat === undefined
            ? verdictOf(battle, session.setup.mission)
            : againstWords(score, { points: toBeat }, true)}
          <small class="run-aside">{siegeTitle(spec.seed)}</small>
        </p>
        {rival?.record && rival.check.value?.verdict !== 'right' && (
          <CheckNote claimed={rival.record.points} check={rival.check.value} />
        )}
        {isPractice && !session.film && (
          <p class="run-aside">
            {paragraph([words.practice, first && words.counted({ score: first.score })])}
          </p>
        )}
        <Winnings {...session.reward} />
      </ResultSheet>
      {isSharing && <SiegeShare {...props} file={file} onClose={() => setSharing(false)} />}
    </>
  );
}
