# The built-in profiles, besides vanilla, mmc, modern and server. Use one by its name, or extend it.
profiles:
  kohi:
    description: >-
      Kohi in 2016, from the sprytex/Knockback-Values archive. Other sources have the same values, but may be copies.
      This is what admins usually mean by Kohi. The real Kohi ran 1.7.10, where hits in a combo add up.
    algorithm: vanilla
    horizontal: 0.35
    vertical: 0.35
    horizontal-extra: 0.425
    vertical-extra: 0.085

  hypixel:
    description: >-
      Hypixel, as Term4 measured it for the MinestomMechanics project. It is vanilla with less lift on sprint hits,
      and a hit every 9 ticks. Its explosions are fitted to over 240 recordings. No second source confirms it.
    algorithm: vanilla
    vertical-extra: 0.07
    hit-delay: 18
    explosion-horizontal: 0.64
    explosion-vertical: 0.8
    explosion-downward: 0.32
    explosion-scale: 1
    explosion-direction: radial
    explosion-aim-height: 1
    fireball-direct-min: 0.435
    wind-charges: server

  minemen:
    description: >-
      Minemen Club, as Term4 measured it for the MinestomMechanics project. MaresfishMC measured the same push (0.5274),
      lift (0.3614) and strongest sprint hit (0.9494). The two disagree when only one player sprints. For those hits,
      and for everything else, this profile follows Term4.
    algorithm: mmc
    total-horizontal: 0.85446
    idle-reduction: 0.61723194
    total-vertical: 0.9035
    range-factor: 0
    enchantment-horizontal: 0.3798
    enchantment-hits: sprint
    sprint-memory: 5
    victim-sprint-toward: 1.11111111
    victim-sprint-away: 0.88888889
    long-range-start: 3.03
    long-range-loss: 0.47
    long-range-min: 0.66666667
    long-range-hits: sprint
    falling-speed: 0.42
    falling-vertical-extra: 0.01143
    falling-friction: 6.86
    vertical-snap: 0.05
    same-spot-yaw: 135
    projectiles: profile
    punch-vertical: 0
    punch-direction: push
    self-direction: half-facing
    self-arrow-direction: facing
    explosion-hit: on
    explosion-scale: 1.3167
    wind-charges: server

  minemen-combo:
    description: >-
      Minemen Club's combo mode, as Term4 measured it for the Polyp project. It has the same push as minemen, and less
      lift when the victim falls faster. The only source gives no hit delay, so extend this profile and set your own.
    extends: minemen
    falling-speed: 0
    falling-vertical-extra: 0
    falling-friction: 1

  vanilla-1.7:
    description: >-
      Minecraft 1.7.10, where each hit adds to what is left of the last one. The only source is the Mental project,
      which measured that version with bots. In the real game, the order in which players joined also has an effect.
      This profile leaves that out.
    algorithm: vanilla
    compound: on

  # Settings that MISHA collected (sprytex/Knockback-Values, MIT licence).
  badlion:
    description: >-
      Badlion's NoDebuff in season 12, from the sprytex/Knockback-Values archive.
      These values were collected, not measured. We cannot confirm that the server used them.
    algorithm: vanilla
    horizontal: 0.34
    vertical: 0.34
    horizontal-extra: 0.48
    vertical-extra: 0.085
    vertical-limit: 0.4
    friction: 2

  badlion-builduhc:
    description: >-
      Badlion's BuildUHC in season 12, from the sprytex/Knockback-Values archive.
      These values were collected, not measured. We cannot confirm that the server used them.
    algorithm: vanilla
    horizontal: 0.5
    vertical: 0.34
    horizontal-extra: 0.6
    vertical-extra: 0.125
    vertical-limit: 0.34
    friction: 1.9

  dev123:
    description: >-
      The settings named dev123, from the sprytex/Knockback-Values archive.
      These values were collected, not measured. We cannot confirm that the server used them.
    algorithm: vanilla
    horizontal: 0.32
    vertical: 0.32
    horizontal-extra: 0.5
    vertical-extra: 0.1
    vertical-limit: 0.4
    friction: 1.8

  ikari:
    description: >-
      Ikari, from the sprytex/Knockback-Values archive.
      These values were collected, not measured. We cannot confirm that the server used them.
    algorithm: vanilla
    horizontal: 0.325
    vertical: 0.36
    horizontal-extra: 0.5
    vertical-extra: 0
    vertical-limit: 0.36
    friction: 3.5

  kihar:
    description: >-
      Kihar, from the sprytex/Knockback-Values archive.
      These values were collected, not measured. We cannot confirm that the server used them.
    algorithm: vanilla
    horizontal: 0.477
    vertical: 0.36
    horizontal-extra: 0.36
    vertical-extra: 0
    vertical-limit: 0.4
    friction: 10

  kohi-2015:
    description: >-
      Kohi in 2015, from the sprytex/Knockback-Values archive.
      These values were collected, not measured. We cannot confirm that the server used them.
    algorithm: vanilla
    horizontal: 0.36
    vertical: 0.36
    horizontal-extra: 0.45
    vertical-extra: 0.09
    vertical-limit: 0.36
    friction: 1.9

  lunar:
    description: >-
      Lunar in season 5, from the sprytex/Knockback-Values archive.
      These values were collected, not measured. We cannot confirm that the server used them.
    algorithm: vanilla
    horizontal: 0.54
    vertical: 0.44
    horizontal-extra: 0.38
    vertical-extra: 0
    vertical-limit: 0.361735
    friction-horizontal: 1.46
    friction-vertical: 1.31

  minehq:
    description: >-
      MineHQ, from the sprytex/Knockback-Values archive.
      These values were collected, not measured. We cannot confirm that the server used them.
    algorithm: vanilla
    horizontal: 0.36
    vertical: 0.36
    horizontal-extra: 0.45
    vertical-extra: 0.09
    vertical-limit: 0.4
    friction: 2

  potionland:
    description: >-
      PotionLand, from the sprytex/Knockback-Values archive.
      These values were collected, not measured. We cannot confirm that the server used them.
    algorithm: vanilla
    horizontal: 0.43
    vertical: 0.5
    horizontal-extra: 0.38
    vertical-extra: 0
    vertical-limit: 0.361375
    friction-horizontal: 0
    friction-vertical: 2

  velt:
    description: >-
      VeltPvP, from the sprytex/Knockback-Values archive.
      These values were collected, not measured. We cannot confirm that the server used them.
    algorithm: vanilla
    horizontal: 0.325
    vertical: 0.36
    horizontal-extra: 0.5
    vertical-extra: 0
    vertical-limit: 0.36
    friction: 10

  zonix:
    description: >-
      Zonix in 2018, from the sprytex/Knockback-Values archive.
      These values were collected, not measured. We cannot confirm that the server used them.
    algorithm: vanilla
    horizontal: 0.36
    vertical: 0.344
    horizontal-extra: 0.5
    vertical-extra: 0.1
    vertical-limit: 3.9 # the archive has no limit
    friction-horizontal: 1.64
    friction-vertical: 1.406

  zoruh:
    description: >-
      Zoruh, from the sprytex/Knockback-Values archive.
      These values were collected, not measured. We cannot confirm that the server used them.
    algorithm: vanilla
    horizontal: 0.44
    vertical: 0.345
    horizontal-extra: 0.425
    vertical-extra: 0.085
    vertical-limit: 0.33
    friction: 2
