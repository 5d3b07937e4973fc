format: memchart-run
version: 1
# Made up: each thread writes to another row.
device: MI210
kernels:
  - name: transpose
    metrics:
      kernel.duration: 412000
      l1_l2.read_bytes: 67108864
      l1_l2.write_bytes: 1073741824
      l2.hit_rate: 88.2
      hbm.read_bytes: 67108864
      hbm.write_bytes: 93000000
