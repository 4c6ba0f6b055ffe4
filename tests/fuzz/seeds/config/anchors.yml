profiles:
  a: &base {horizontal: &h .4f, vertical-min: -1, description: &d text}
  b: {<<: [*base], friction: *h, air-vertical: none}
  c: *base
  Ü: {extends: kohi, description: *d}
arenas:
  pit: &pit {world: 'w?', profile: b, region: &r {from: [0, 0, 0], to: [9, 9, 9]}}
  top: {<<: *pit, world: w1}
