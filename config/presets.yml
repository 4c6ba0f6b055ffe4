# The profiles that are built in beside the algorithms' own. Use one by name, or extend it.
profiles:
  kohi:
    description: >-
      Kohi in 2016, from the sprytex/Knockback-Values archive. Other servers' presets agree, perhaps by copying.
      Trust it as what admins mean by the name; Kohi itself ran 1.7.10, where hits compound.
    algorithm: vanilla
    horizontal: 0.35
    vertical: 0.35
    horizontal-extra: 0.425
    vertical-extra: 0.085

  hypixel:
    description: >-
      Vanilla with less lift on sprint hits, as the MinestomMechanics project measured on Hypixel.
      One source, so trust it moderately.
    algorithm: vanilla
    vertical-extra: 0.07

  minemen:
    description: >-
      MMC's shape with the three constants that two packet captures of Minemen Club agree on: push 0.5274, lift
      0.3614, strongest sprint hit 0.9494. Trust those; the captures disagree on when a sprint hit gets the last.
    algorithm: mmc
    total-horizontal: 0.9494
    idle-reduction: 0.55550874
    total-vertical: 0.9035
