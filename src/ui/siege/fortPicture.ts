const SIDE = 1080;
const BAND = 190;

/** A square from the middle of the game's picture, over a band with a heading and a line. */
export function fortPicture(
  game: HTMLCanvasElement,
  heading: string,
  line: string,
): Promise<File | undefined> {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  const pen = canvas.getContext('2d');
  if (!pen) return Promise.resolve(undefined);
  const side = Math.min(game.width, game.height);
  pen.drawImage(
    game,
    (game.width - side) / 2,
    (game.height - side) / 2,
    side,
    side,
    0,
    -BAND / 2,
    SIDE,
    SIDE,
  );
  const style = getComputedStyle(document.documentElement);
  const token = (name: string): string => style.getPropertyValue(`--${name}`);
  pen.fillStyle = token('ink');
  pen.fillRect(0, SIDE - BAND, SIDE, BAND);
  pen.textAlign = 'center';
  pen.direction = document.dir === 'rtl' ? 'rtl' : 'ltr';
  const write = (text: string, size: number, colour: string, y: number): void => {
    pen.font = `${size}px ${token('display')}`;
    pen.fillStyle = token(colour);
    pen.fillText(text, SIDE / 2, y, SIDE - 80);
  };
  write(heading, 84, 'gold', SIDE - 98);
  write(line, 42, 'cream', SIDE - 36);
  return new Promise((resolve) => {
    canvas.toBlob(
      (blob) =>
        resolve(blob ? new File([blob], 'duskward-siege.jpg', { type: blob.type }) : undefined),
      'image/jpeg',
      0.9,
    );
  });
}
