format: memchart-run
version: 1
# Made up: a tile in the LDS, read down one bank.
device: MI210
kernels:
  - name: transpose
    metrics:
      kernel.duration: 176000
      lds.conflicts_per_access: 15.5
      l1_l2.read_bytes: 67108864
      l1_l2.write_bytes: 67108864
      l2.hit_rate: 33.4
      hbm.read_bytes: 67108864
      hbm.write_bytes: 65500000
