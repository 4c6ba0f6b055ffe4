name: JavaKnockback
version: '1'
main: bench.JavaKnockback
api-version: '1.13'
