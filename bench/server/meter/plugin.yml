name: Meter
version: '1'
main: e2e.probe.MeterPlugin
api-version: '1.13'
softdepend: [NativeKB, JavaKnockback]
