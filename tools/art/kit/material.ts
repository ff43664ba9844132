import * as THREE from 'three';
import { times } from './part';
import type { Paint } from './palette';

/** Added to depth so that zero is left to mean "nothing here". */
const NEARNESS_OF_ORIGIN = 100;

/** Set once for each frame, in the camera's space. */
export const LIGHTING = {
  sun: { value: new THREE.Vector3() },
  up: { value: new THREE.Vector3() },
  /** Whatever is lower than this is cut away. */
  floorHeight: { value: 0 },
};

const VERTEX_SHADER = /* glsl */ `
  #include <common>
  #include <shadowmap_pars_vertex>
  attribute float rise;
  varying float vRise;
  varying vec3 vFacing;
  varying vec3 vPlace;

  void main() {
    #include <beginnormal_vertex>
    #include <defaultnormal_vertex>
    #include <begin_vertex>
    #include <project_vertex>
    #include <worldpos_vertex>
    #include <shadowmap_vertex>
    vRise = rise;
    vFacing = transformedNormal;
    vPlace = (modelMatrix * vec4(position, 1.0)).xyz;
  }`;

// Shades as a painter would: warm in the sun, and richer and bluer in shade rather than greyer.
// Writes nearness in place of alpha, and a negative red for a holdout.
const FRAGMENT_SHADER = /* glsl */ `
  #include <common>
  #include <packing>
  #include <lights_pars_begin>
  #include <shadowmap_pars_fragment>
  #include <shadowmask_pars_fragment>
  uniform vec3 colour, sun, up;
  uniform float gloss, glow, floorHeight;
  varying float vRise;
  varying vec3 vFacing;
  varying vec3 vPlace;

  void main() {
    if (dot(vPlace, up) < floorHeight) discard;
    vec3 facing = normalize(vFacing) * (gl_FrontFacing ? 1.0 : -1.0);
    float skyward = dot(facing, up);
    float sunlit = smoothstep(-0.12, 0.8, dot(facing, sun)) * mix(0.22, 1.0, getShadowMask());

    vec3 base = max(colour, 0.0);
    vec3 shade = pow(base, vec3(1.15)) * vec3(0.74, 0.71, 0.86) + vec3(0.02, 0.015, 0.07);
    shade *= 1.0 + 0.13 * skyward;
    vec3 lit = base * vec3(1.02, 1.0, 0.96) + vec3(0.045, 0.04, 0.01) * max(skyward, 0.0);
    vec3 painted = mix(shade, lit, sunlit) * mix(0.94, 1.03, vRise);

    float rim = pow(1.0 - abs(facing.z), 2.0) * smoothstep(0.1, 0.9, facing.x + 0.4 * facing.y);
    painted += vec3(0.12, 0.17, 0.24) * rim;

    float glint = dot(facing, normalize(sun + vec3(0.0, 0.0, 1.0)));
    float horizon = smoothstep(-0.1, 0.25, dot(reflect(vec3(0.0, 0.0, -1.0), facing), up));
    painted *= 1.0 + gloss * (horizon * 0.14 - 0.1);
    painted += (0.03 + 0.33 * gloss) * smoothstep(0.93, 0.975, glint) * sunlit;

    painted = mix(painted, colour, glow);
    gl_FragColor = vec4(min(painted, 1.0), vPlace.z + ${NEARNESS_OF_ORIGIN}.0);
  }`;

function createMaterial(colour: THREE.Vector3, gloss: boolean, glow: boolean): THREE.Material {
  return new THREE.ShaderMaterial({
    vertexShader: VERTEX_SHADER,
    fragmentShader: FRAGMENT_SHADER,
    uniforms: {
      ...THREE.UniformsUtils.clone(THREE.UniformsLib.lights),
      ...LIGHTING,
      colour: { value: colour },
      gloss: { value: Number(gloss) },
      glow: { value: Number(glow) },
    },
    lights: true,
    blending: THREE.NoBlending,
    side: THREE.DoubleSide,
  });
}

export const HOLDOUT_MATERIAL = createMaterial(new THREE.Vector3(-1, 0, 0), false, true);

const materials = new Map<string, THREE.Material>();

export function materialFor(paint: Paint): THREE.Material {
  const { colour, finish } = typeof paint === 'string' ? { colour: paint, finish: 'matte' } : paint;
  const key = colour + finish;
  let material = materials.get(key);
  if (!material) {
    const { r, g, b } = new THREE.Color(colour).convertLinearToSRGB();
    material = createMaterial(
      new THREE.Vector3(r, g, b),
      finish === 'glossy',
      finish === 'glowing',
    );
    materials.set(key, material);
  }
  return material;
}

/** Tells each vertex how far up its shape it is, so that every shape lightens toward its top. */
export function paintable(geometry: THREE.BufferGeometry): THREE.BufferGeometry {
  const position = geometry.getAttribute('position');
  const heights = times(position.count, (vertex) => position.getY(vertex));
  const low = Math.min(...heights);
  const span = Math.max(...heights) - low || 1;
  const rises = heights.map((height) => (height - low) / span);
  return geometry.setAttribute('rise', new THREE.Float32BufferAttribute(rises, 1));
}
