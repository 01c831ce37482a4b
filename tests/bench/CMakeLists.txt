# The native side of the benchmark.
