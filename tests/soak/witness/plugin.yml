name: Witness
version: '1'
main: soak.witness.WitnessPlugin
commands:
  farewell:
    description: Answers once every earlier hit's packet has been sent.
api-version: '1.21'
folia-supported: true
