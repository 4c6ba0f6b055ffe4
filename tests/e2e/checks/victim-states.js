// What a victim may stand in, wear or do when a hit comes. Each changes what the server's physics makes of a push.

import { FLOOR } from '../harness/stage.js';

/** A block at the victim's feet, as the old and the new game name it. */
const feet = (legacy, modern) => ({ blocks: [{ legacy, modern }] });
/** These floors are not quite a block high. */
const floor = (legacy, modern, height) => ({ blocks: [{ legacy, modern, up: -1 }], y: FLOOR - 1 + height });
const gear = (request) => ({ gear: (victim) => request.replace('VICTIM', victim) });

const COBWEB = feet('WEB', 'cobweb');
const SOUL_SAND = floor('SOUL_SAND', 'soul_sand', 14 / 16);

/**
 * A state has `blocks` around the victim's feet, `gear` for the probe to give, whether the victim `walks`, and options
 * of Stage.arrange(). `proof` takes the victim's velocity at rest, as the server has it, and tells that the state took.
 */
export const VICTIM_STATES = [
  { name: 'on grass' },
  { name: 'near an axis', aside: 0.01 },
  {
    name: 'in a current',
    blocks: [
      { legacy: 'STATIONARY_WATER:1', modern: 'water[level=1]' },
      { legacy: 'STATIONARY_WATER', modern: 'water', east: -1 },
    ],
    hasNoPath: true,
    proof: ([x]) => x > 0,
  },
  { name: 'in lava', ...feet('STATIONARY_LAVA', 'lava'), hasNoPath: true },
  { name: 'in a cobweb', ...COBWEB },
  { name: 'walking in a cobweb', ...COBWEB, walks: true },
  { name: 'in vines', ...feet('VINE:1', 'vine[south=true]') },
  { name: 'on a ladder', ...feet('LADDER:2', 'ladder[facing=north]') },
  { name: 'on soul sand', ...SOUL_SAND },
  { name: 'walking on soul sand', ...SOUL_SAND, walks: true },
  { name: 'with full resistance', ...gear('give-resistance VICTIM') },
  { name: 'with levitation', needs: 'modernCombat', ...gear('add-effect VICTIM LEVITATION'), proof: ([, y]) => y > 0 },
  {
    name: 'gliding',
    needs: 'modernCombat',
    y: FLOOR + 1.2,
    // Up to 1.20.1 a zombie cannot reach that high.
    againstMobs: { y: FLOOR + 0.6 },
    airborne: true,
    hasNoPath: true,
    ...gear('glide VICTIM'),
    proof: ([, , z]) => z < 0,
  },
  { name: 'in berries', needs: 'SWEET_BERRY_BUSH', ...feet(null, 'sweet_berry_bush[age=3]') },
  { name: 'in powder snow', needs: 'POWDER_SNOW', ...feet(null, 'powder_snow') },
  { name: 'in scaffolding', needs: 'SCAFFOLDING', ...feet(null, 'scaffolding[distance=0]') },
  { name: 'on honey', needs: 'HONEY_BLOCK', ...floor(null, 'honey_block', 15 / 16) },
  {
    name: 'with slow falling',
    needs: 'SLOW_FALLING',
    ...gear('add-effect VICTIM SLOW_FALLING'),
    proof: ([, y]) => y > -0.02,
  },
  {
    name: 'with changed gravity',
    needs: 'GRAVITY',
    ...gear('set-attribute VICTIM gravity 0.03'),
    proof: ([, y]) => y > -0.04,
  },
  { name: 'in netherite', needs: 'NETHERITE_HELMET', ...gear('give-armour VICTIM NETHERITE') },
];
