format: memchart-run
version: 1
# Made up: four values for each thread.
device: MI210
kernels:
  - name: transpose
    metrics:
      kernel.duration: 108000
      lds.conflicts_per_access: 0
      l1_l2.read_bytes: 67108864
      l1_l2.write_bytes: 67108864
      l2.hit_rate: 33.3
      hbm.read_bytes: 67108864
      hbm.write_bytes: 65900000
