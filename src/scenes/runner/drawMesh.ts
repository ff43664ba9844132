/* eslint-disable @typescript-eslint/no-non-null-assertion -- typed arrays, read within bounds on the hottest path */
import { multiplyColours, WHITE, withAlpha } from '../drawing/colour';
import { QUAD, type QuadQueue } from '../drawing/QuadQueue';
import { wave } from '../drawing/wave';
import { ART, CARD, FACE, HEAD, STROKE, type MeshNumbers } from './meshLayout';
import { SHADOW_TINT, type RunDrawContext } from './RunDrawContext';

/** Puts each vertex through the camera and the haze once, and skips what is off the screen. */
export function drawMesh(picture: RunDrawContext, mesh: MeshNumbers): void {
  picture.vertices.put(mesh.spots, mesh.vertexCount);
  drawFaces(picture, mesh);
  drawStrokes(picture, mesh);
  drawCards(picture, mesh);
}

function addQuad(queue: QuadQueue, row: Int32Array, art: number, depth: number): number {
  const at = queue.addBare(row[art + ART.texture]!, depth);
  const { words } = queue;
  words[at + QUAD.uv] = row[art + ART.uv]!;
  words[at + QUAD.uv + 1] = row[art + ART.uv + 1]!;
  return at;
}

/** A wave that runs along the road. */
function windAt({ spots }: MeshNumbers, vertex: number, now: number): number {
  return wave(now * 2 + spots[vertex * 3 + 1]! * 0.5);
}

function drawFaces(picture: RunDrawContext, mesh: MeshNumbers): void {
  const { vertices, ratio } = picture;
  const { queue } = picture.painter;
  const { firstVertex } = mesh;
  const { floats, words, end } = mesh.faces;
  for (let from = 0; from < end; from += FACE.size) {
    const a = words[from + FACE.vertices]! - firstVertex;
    const b = words[from + FACE.vertices + 1]! - firstVertex;
    const c = words[from + FACE.vertices + 2]! - firstVertex;
    const d = words[from + FACE.vertices + 3]! - firstVertex;
    if (vertices.areOffScreen(a, b, c, d)) continue;
    const isFine = vertices.scaleOf(a) * ratio >= floats[from + HEAD.finerFrom]!;
    const art = from + (isFine ? FACE.finerArt : FACE.art);
    const at = addQuad(queue, words, art, words[from + HEAD.layer]! + vertices.depthBetween(a, c));
    const top = words[from + FACE.topLight]!;
    vertices.pin(queue, at, a, b, c, d, top, words[from + FACE.bottomLight]!);
    if (!words[from + FACE.isPlain]) finishFace(picture, mesh, from, at);
  }
}

/** Applies the tint, alpha, shadow and swing that only a few faces have. */
function finishFace(picture: RunDrawContext, mesh: MeshNumbers, from: number, at: number): void {
  const { vertices, air, now } = picture;
  const { queue } = picture.painter;
  const { floats, words } = mesh.faces;
  const alpha = floats[from + HEAD.alpha]!;
  for (let corner = 0; corner < 4; corner++) {
    const vertex = words[from + FACE.vertices + corner]! - mesh.firstVertex;
    const swung = corner < 2 ? 0 : floats[from + FACE.swing]! * windAt(mesh, vertex, now);
    queue.floats[at + corner * 2]! +=
      (floats[from + HEAD.shift]! + swung) * vertices.scaleOf(vertex);
    const tint = at + QUAD.tints + corner;
    if (words[from + HEAD.isShadow]) {
      queue.words[tint] = withAlpha(0, alpha * air.clearnessAt(vertices.depthOf(vertex)));
      queue.words[at + QUAD.adds + corner] = SHADOW_TINT;
    } else {
      const lit = multiplyColours(words[from + FACE.tint]!, queue.words[tint]! & WHITE);
      queue.words[tint] = withAlpha(lit, alpha);
    }
  }
}

function drawCards(picture: RunDrawContext, mesh: MeshNumbers): void {
  const { vertices, camera, air, now, ratio } = picture;
  const { queue } = picture.painter;
  const { floats, words, end } = mesh.cards;
  for (let from = 0; from < end; from += CARD.size) {
    const vertex = words[from + CARD.vertex]! - mesh.firstVertex;
    const scale = vertices.scaleOf(vertex);
    const art = from + (scale * ratio >= floats[from + HEAD.finerFrom]! ? CARD.finerArt : CARD.art);
    const x = vertices.xOf(vertex) + floats[from + HEAD.shift]! * scale;
    const y = vertices.yOf(vertex);
    const left = x + floats[art + ART.left]! * scale;
    const right = x + floats[art + ART.right]! * scale;
    const top = floats[art + ART.top]! * scale;
    const bottom = floats[art + ART.bottom]! * scale;
    if (right < 0 || left > camera.width || y + bottom < 0 || y + top > camera.height) continue;

    const depth = vertices.depthOf(vertex);
    const at = addQuad(queue, words, art, words[from + HEAD.layer]! + depth);
    const alpha = floats[from + HEAD.alpha]!;
    if (words[from + HEAD.isShadow])
      queue.colour(at, withAlpha(0, alpha * air.clearnessAt(depth)), SHADOW_TINT);
    else queue.colour(at, withAlpha(vertices.lightOf(vertex), alpha), vertices.hazeOf(vertex));
    const lean = floats[from + CARD.sway]! * windAt(mesh, vertex, now);
    queue.stand(at, left, right, y, top, bottom, lean);
  }
}

function drawStrokes({ vertices, painter }: RunDrawContext, mesh: MeshNumbers): void {
  const { floats, words, end } = mesh.strokes;
  for (let at = 0; at < end; at += STROKE.size) {
    const from = words[at + STROKE.from]! - mesh.firstVertex;
    const to = words[at + STROKE.to]! - mesh.firstVertex;
    if (vertices.areOffScreen(from, from, to, to)) continue;
    painter.stroke(
      vertices.xOf(from),
      vertices.yOf(from),
      vertices.xOf(to),
      vertices.yOf(to),
      floats[at + STROKE.width]! * vertices.scaleOf(from),
      words[at + STROKE.layer]! + vertices.depthOf(from),
      withAlpha(multiplyColours(words[at + STROKE.tint]!, vertices.lightOf(from)), 1),
      vertices.hazeOf(from),
    );
  }
}
