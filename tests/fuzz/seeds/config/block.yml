default-profile: combo
profiles:
  sumo: # a comment
    algorithm: mmc
    Total Horizontal: "0,8"
    description: >-
      two
      lines
  combo:
    extends: sumo
    hit-delay: 4
    sprint-rule: every-hit
arenas:
  maps:
    world: sumo_*
    profile: sumo
  pit:
    world: world
    region:
      from: [-20, 0, -20]
      to: [20, 128, 20]
    profile: combo
