rules:
  - &first {kit: [nodebuff, '&cCombo*'], world: duels_*, profile: mmc}
  - {<<: *first, client: 1.9+, permission: kb.vip}
  - item: wood_sword, red_wool
    effect: [JUMP, 'minecraft:speed']
    worldguard: pit
    profile: vanilla
  - {placeholder: '%a_b%', equals: ['<red>x</red>', ''], profile: kohi}
  - {client: [1.7, 1.9-1.20.4, 1.21.x to 26.1, 26.2+], combat-mode: old, profile: kohi}
