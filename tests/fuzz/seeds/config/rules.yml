rules:
  - &first {kit: [nodebuff, '&cCombo*'], world: duels_*, profile: mmc}
  - {<<: *first, client: 1.9+, permission: kb.vip}
  - item: wood_sword, red_wool
    effect: [JUMP, 'minecraft:speed']
    worldguard: pit
    profile: vanilla
  - {placeholder: '%a_b%', equals: ['<red>x</red>', ''], profile: kohi}
