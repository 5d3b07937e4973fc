# Made up: a run short enough to type. Give counters, metrics or both.
format: memchart-run
version: 1
device: {name: MI300X}
kernels:
  - name: stencil
    counters: {TCC_HIT_sum: 2400000, TCC_MISS_sum: 600000}
    metrics:
      kernel.duration: 48000          # ns
      lds.conflicts_per_access: 0.5
      l1.hit_rate: 62
      l1_l2.read_bytes: 251658240
      l1_l2.write_bytes: 67108864
      hbm.read_bytes: 67108864
      hbm.write_bytes: 67108864
