name: Duels
version: '1'
main: org.example.duels.DuelsPlugin
api-version: '1.13'
folia-supported: true
depend: [NativeKB]

commands:
  duel:
    description: Gives players a kit's knockback until they die.
    permission: duels.start
