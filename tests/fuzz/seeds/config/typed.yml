profiles:
  “a”:
    description: &cRed kit
    ping-compensation: yes
  b:
    description: >
      Two
      lines.
arenas:
  lines:
    profile: a
    world:
      v
      w_*
    region: {min: {x: -0.5, y: 0, z: 0}, max: 9.5 / 9 / 9}
  keyed: {worlds: [minecraft:overworld, 'x, y'], profile: b, region: 0 0 0 9 9 9}
