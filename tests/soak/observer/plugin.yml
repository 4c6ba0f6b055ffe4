name: Observer
version: '1'
main: soak.observer.ObserverPlugin
commands:
  soak:
    description: What a bot asks for, which is a shot, TNT, a zombie or a farewell.
api-version: '1.21'
folia-supported: true
