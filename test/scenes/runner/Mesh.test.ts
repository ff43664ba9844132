import { describe, expect, it } from 'vitest';
import { Mesh } from '../../../src/scenes/runner/Mesh';
import { CARD, FACE } from '../../../src/scenes/runner/meshLayout';

const FRAME = { texture: 0, u0: 0, v0: 0, u1: 1, v1: 1, width: 8, height: 8, pivotX: 4, pivotY: 8 };

/** A face from one metre to the next, and on some metres a card beside it. */
function pieceAt(y) {
  const corners = [
    { x: 0, y: y + 1, z: 0 },
    { x: 1, y: y + 1, z: 0 },
    { x: 1, y, z: 0 },
    { x: 0, y, z: 0 },
  ];
  return { corners, cards: y % 3 === 0 ? [{ x: 5, y, z: 2 }] : [] };
}

function lay(mesh, { corners, cards }) {
  mesh.addPiece(() => {
    mesh.face(FRAME, corners, 0);
    for (const spot of cards) mesh.card(FRAME, spot, 1, 0, {});
  });
}

function spotsOf(mesh, { words, end }, size, parts) {
  return Array.from({ length: end / size }, (_, row) =>
    parts.map((part) => {
      const at = (words[row * size + part] - mesh.firstVertex) * 3;
      const [x, y, z] = mesh.spots.subarray(0, mesh.vertexCount * 3).subarray(at, at + 3);
      return { x, y, z };
    }),
  ).flat();
}

describe('a mesh', () => {
  const corners = [0, 1, 2, 3].map((corner) => FACE.vertices + corner);

  it('keeps every face and card in its place while pieces come and go, and does not grow', () => {
    const mesh = new Mesh();
    const pieces = [];
    for (let y = 0; y < 200; y++) {
      pieces.push(pieceAt(y));
      lay(mesh, pieceAt(y));
      for (; y % 4 === 3 && pieces.length > 5; pieces.shift()) mesh.dropFirstPiece();
      expect(spotsOf(mesh, mesh.faces, FACE.size, corners)).toEqual(
        pieces.flatMap((piece) => piece.corners),
      );
      expect(spotsOf(mesh, mesh.cards, CARD.size, [CARD.vertex])).toEqual(
        pieces.flatMap((piece) => piece.cards),
      );
      expect(mesh.vertexCount).toBeLessThan(30);
    }
  });

  it('shares the vertices where two pieces meet, and starts afresh when cleared', () => {
    const mesh = new Mesh();
    for (const y of [7, 8, 9]) lay(mesh, pieceAt(y));
    mesh.dropFirstPiece();
    mesh.clear();
    for (const y of [1, 2]) lay(mesh, pieceAt(y));
    expect(mesh.vertexCount).toBe(6);
    expect(spotsOf(mesh, mesh.faces, FACE.size, corners)).toEqual(
      [1, 2].flatMap((y) => pieceAt(y).corners),
    );
  });
});
