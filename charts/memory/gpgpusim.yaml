format: memchart-chart
version: 1
description: GPGPU-Sim and Accel-Sim, from the SMs to the banks of DRAM

blocks:
  exec:
    keep: true
    rows:
      - kernel.duration
      - kernel.cycles
      - {metric: kernel.ipc, label: IPC}
      - {metric: wave.occupancy, optional: true}
      - {metric: kernel.workgroups, apart: true, optional: true, detail: true}
      - {metric: kernel.block_size, optional: true, detail: true}
      - {metric: kernel.vgprs, optional: true}
      - {metric: kernel.shared_bytes, label: Shared memory, optional: true}
      - {panel: occupancy}
      - {metric: inst.warp_instructions, apart: true, detail: true}
      - {metric: inst.thread_loads, detail: true}
      - {metric: inst.thread_stores, detail: true}
  lds:
    capacity: lds_bytes
    gauge: lds.utilization
    rows:
      - lds.utilization
      - {metric: lds.conflicts_per_access, alert_above: 0.25}
      - lds.conflicts
  l1:
    keep: true
    rows:
      - l1.size
      - l1.hit_rate
      - {metric: l1.pending_hits, detail: true}
      - l1.reservation_fails
      - {metric: l1.coalescing_stalls, detail: true}
  sl1:
    capacity: sl1_bytes
    rows: [sl1.hit_rate]
  il1:
    capacity: il1_bytes
    rows: [il1.hit_rate]
  texture:
    title: Texture cache
    capacity: texture_bytes
    rows: [texture.cache_hit_rate]
  l2:
    keep: true
    capacity: l2_bytes
    gauge: l2.utilization
    rows:
      - l2.utilization
      - l2.hit_rate
      - l2.requests
      - {metric: l2.pending_hits, detail: true}
      - l2.reservation_fails
      - {heatmap: l2.channel_requests}
  hbm:
    keep: true
    gauge: hbm.utilization
    rows:
      - hbm.utilization
      - {metric: hbm.row_activations, detail: true}
      - hbm.channel_imbalance
      - {heatmap: hbm.bank_accesses, label: Channel (row) × bank, columns: hbm_banks}

links:
  - {from: lds, to: exec, both_ways: true, label: threads, count: lds.thread_accesses}
  - {from: l1, to: exec, label: read, count: l1.reads}
  - {from: exec, to: l1, label: write, count: l1.writes}
  - {from: texture, to: exec, label: read, count: texture.cache_accesses}
  - {from: sl1, to: exec, label: read, count: sl1.reads}
  - {from: il1, to: exec, label: fetch, count: il1.fetches}
  - {from: l2, to: l1, label: read, count: l1_l2.read_bytes, flow: l1_l2.read_bandwidth}
  - {from: l1, to: l2, label: write, count: l1_l2.write_bytes, flow: l1_l2.write_bandwidth}
  - {from: l2, to: texture, label: read, count: texture.l2_reads}
  - {from: l2, to: sl1, label: read, count: sl1_l2.reads}
  - {from: l2, to: il1, label: fetch, count: il1_l2.reads}
  - {from: hbm, to: l2, label: read, count: hbm.read_bytes, flow: hbm.read_bandwidth, share: hbm.read_utilization}
  - {from: l2, to: hbm, label: write, count: hbm.write_bytes, flow: hbm.write_bandwidth, share: hbm.write_utilization}

notes:
  - text: Simulated. Hit rates count pending hits. Accesses that bypass the L1 still show on its arrows to the L2.

layouts:
  full:
    grid:
      - exec lds     .  hbm
      - exec l1      l2 hbm
      - exec texture l2 hbm
      - exec sl1     l2 hbm
      - exec il1     l2 hbm
  page:
    grid:
      - exec exec exec
      - lds  l1   sl1
      - hbm  l2   l2
  column:
    grid:
      - exec exec
      - lds  l1
      - l2   l2
      - hbm  hbm
