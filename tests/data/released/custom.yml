Default_Profile: yes
profiles:
  yes: &base
    description: &desc Plain values
    Horizontal: '0,38'
    vertical: .36D
    extra-horizontal: &a 0.45
    verticalExtra: +0.09
    vertical-limit: 0.39
    friction: &f 1.8
  123:
    <<: *base
    description: *desc
    facing: exact
    friction-horizontal: 3
    friction-vertical: 0
    air-horizontal: *a
    air-vertical: 0.3
    horizontal-spread: 0.02
    vertical-spread: 0.01
    sprint-rule: every-hit
    sprint-horizontal: 0.6
    sprint-vertical: -0.02
    enchantment-horizontal: 0.3
    enchantment-vertical: 0.01
    resistance: scale-all
    hit-delay: 4
  bounded:
    extends: 123
    air-vertical: none
    height-limit: 0.5
    height-limit-vertical: -0.1
    horizontal-min: 0.3
    horizontal-max: 0.9
    vertical-min: 0.1
    vertical-max: 0.37
    resistance: ignore
    ping-compensation: on
    ping-limit: 200
  ranged:
    projectile-direction: impact
    projectile-horizontal: 0.3
    projectile-vertical: 0.31
    arrow-horizontal: 0.5
    arrow-vertical: 0.32
    snowball-horizontal: 0.2
    egg-vertical: 0.25
    pearl-horizontal: 0.1
    rod-horizontal: 0.45
    rod-vertical: 0.35
    punch-horizontal: 0.7
    punch-vertical: 0.05
    resistance: scale
  club:
    algorithm: mmc
    total-horizontal: 0.8
    total-vertical: 0.9
    idle-reduction: 0.55
    start-range: 2
    range-factor: 0.05
    max-reduction: 0.1
    attack-buffer: 2
    mob-attackers: profile
    projectile-direction: flight
    rod-horizontal: 0.4
arenas:
  maps: {world: sumo_*, profile: &b club}
  starts-with-m: {world: m*, profile: modern}
  spaces: {world: New World, profile: kohi}
  folder: {world: 'maps/[PvP] Bob''s', profile: hypixel}
  pit:
    world: &w world
    region: {from: [20, 128, -20], to: [-20, 0, 20]}
    profile: bounded
  centre: {world: '*', region: {from: [-1, 60, -1], to: [1, 70, 1]}, profile: ranged}
