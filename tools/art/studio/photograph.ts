import * as THREE from 'three';
import type { Camera } from '../kit/cameras';
import type { Size } from '../kit/definitions';
import { HOLDOUT_MATERIAL, LIGHTING } from '../kit/material';
import { group, Part } from '../kit/part';
import { finish, OVERSAMPLING } from './finish';
import { CHANNELS, type ScreenPoint, type Sprite } from './sprite';

/** A rectangle of pixels, placed by where the model's origin falls in it. */
export type Framing = Omit<Sprite, 'data'>;

export interface Exposure {
  readonly scale: number;
  readonly framing: Framing;
  readonly outline: number;
  readonly grounded?: boolean;
}

/** From the viewer's upper left, whichever way the camera looks. */
const TOWARD_SUN = new THREE.Vector3(-0.56, 0.72, 0.46).normalize();
const SHADOW_MAP_SIZE = 768;
const DEPTH_OF_STAGE = 40;

const renderer = new THREE.WebGLRenderer();
renderer.shadowMap.enabled = true;
renderer.setClearColor(0, 0);
const film = new THREE.WebGLRenderTarget(1, 1, { type: THREE.FloatType });
const sun = new THREE.DirectionalLight();
sun.castShadow = true;
sun.shadow.mapSize.setScalar(SHADOW_MAP_SIZE);
sun.shadow.radius = 2.5;

/** A model turned to face a camera that looks down -z, so that its x and y are the screen's. */
export class Stage {
  private readonly root: Part;
  private readonly drawn: THREE.Object3D[] = [];
  private readonly points: Part[] = [];

  constructor(model: Part, { pitch, yaw }: Omit<Camera, 'scale'>) {
    this.root = group(group(model).turned(0, -yaw)).turned(pitch);
    this.root.updateMatrixWorld(true);
    this.collect(this.root, false);
  }

  /** The drawn parts' bounds. A loose box is much quicker to find than a tight one. */
  bounds(fit: 'loose' | 'tight'): THREE.Box3 {
    const box = new THREE.Box3();
    for (const mesh of this.drawn) box.expandByObject(mesh, fit === 'tight');
    return box.isEmpty() ? box.expandByPoint(new THREE.Vector3()) : box;
  }

  /** A frame that holds everything drawn, with `margin` pixels to spare. */
  framing(scale: number, margin: number): Framing {
    const { min, max } = this.bounds('loose');
    const pivotX = Math.ceil(margin - min.x * scale);
    const pivotY = Math.ceil(margin + max.y * scale);
    const width = pivotX + Math.ceil(margin + max.x * scale);
    return { width, height: pivotY + Math.ceil(margin - min.y * scale), pivotX, pivotY };
  }

  /** The scale and frame at which the model just fills `size`. */
  fitted([width, height]: Size, margin: number): Pick<Exposure, 'scale' | 'framing'> {
    const bounds = this.bounds('tight');
    const span = bounds.getSize(new THREE.Vector3());
    const scale = Math.min((width - 2 * margin) / span.x, (height - 2 * margin) / span.y);
    const { x, y } = bounds.getCenter(new THREE.Vector3()).multiplyScalar(scale);
    return { scale, framing: { width, height, pivotX: width / 2 - x, pivotY: height / 2 + y } };
  }

  namedPoints(scale: number): [name: string, point: ScreenPoint][] {
    return this.points.map((point) => {
      const { x, y } = point.getWorldPosition(new THREE.Vector3()).multiplyScalar(scale);
      return [point.pointName ?? '', [Math.round(x), Math.round(-y)]];
    });
  }

  photograph({ scale, framing, outline, grounded }: Exposure): Sprite {
    const left = -framing.pivotX / scale;
    const top = framing.pivotY / scale;
    const [right, bottom] = [left + framing.width / scale, top - framing.height / scale];
    const lens = new THREE.OrthographicCamera(left, right, top, bottom, 0, 2 * DEPTH_OF_STAGE);
    lens.position.z = DEPTH_OF_STAGE;
    this.light();
    LIGHTING.floorHeight.value = grounded ? 0 : -DEPTH_OF_STAGE;

    const [width, height] = [framing.width * OVERSAMPLING, framing.height * OVERSAMPLING];
    const data = new Float32Array(width * height * CHANNELS);
    film.setSize(width, height);
    renderer.setRenderTarget(film);
    renderer.render(new THREE.Scene().add(this.root, sun, sun.target), lens);
    renderer.readRenderTargetPixels(film, 0, 0, width, height, data);
    return { ...framing, ...finish({ width, height, data }, scale, outline) };
  }

  private collect(object: THREE.Object3D, isHeldOut: boolean): void {
    if (object instanceof THREE.Mesh) {
      if (isHeldOut) object.material = HOLDOUT_MATERIAL;
      else this.drawn.push(object);
    }
    const isPart = object instanceof Part;
    if (isPart && object.pointName && !isHeldOut) this.points.push(object);
    for (const child of object.children) {
      this.collect(child, isHeldOut || (isPart && object.isHoldout));
    }
  }

  /** Aims the sun, and wraps its shadow map closely round the model. */
  private light(): void {
    const towardSun = LIGHTING.sun.value.copy(TOWARD_SUN).applyQuaternion(this.root.quaternion);
    LIGHTING.up.value.set(0, 1, 0).applyQuaternion(this.root.quaternion);
    const whole = new THREE.Box3().setFromObject(this.root);
    const { center, radius } = whole.getBoundingSphere(new THREE.Sphere());
    sun.target.position.copy(center);
    sun.position.copy(center).addScaledVector(towardSun, radius);
    const extent = { left: -radius, right: radius, top: radius, bottom: -radius };
    Object.assign(sun.shadow.camera, extent, { near: 0, far: 2 * radius }).updateProjectionMatrix();
    sun.shadow.normalBias = (7 * radius) / SHADOW_MAP_SIZE;
    sun.shadow.bias = -0.002;
  }
}
