format: memchart-chart
version: 1
description: AMD Instinct, from the instruction buffer to HBM

blocks:
  wave:
    title: Instruction buffer
    least_rows: 2
    rows:
      - wave.occupancy
      - {metric: wave.life, label: Wave life, detail: true}
      - kernel.waves
      - kernel.workgroups
      - {metric: exec.active_cus, label: Active CUs, of: cus}
  inst:
    title: Instruction dispatch
    least_rows: 2
    rows:
      - {metric: inst.valu, bar: true}
      - {metric: inst.mfma, bar: true}
      - {metric: inst.salu, bar: true}
      - {metric: inst.lds, bar: true}
      - {metric: inst.vmem, bar: true}
      - {metric: inst.smem, bar: true}
      - {metric: inst.branch, bar: true}
      - {metric: inst.gws, bar: true}
  exec:
    keep: true
    rows:
      - kernel.duration
      - kernel.vgprs
      - kernel.agprs
      - {metric: kernel.sgprs, detail: true}
      - {metric: kernel.shared_bytes, label: LDS}
      - {metric: kernel.scratch_bytes, label: Scratch, alert_above: 0}
      - {metric: kernel.block_size, detail: true, optional: true}
      - {metric: kernel.flops, label: FLOPs, detail: true, optional: true}
      - {panel: occupancy}
  lds:
    capacity: lds_bytes
    gauge: lds.utilization
    rows:
      - lds.utilization
      - {metric: lds.conflicts_per_access, alert_above: 0.25}
      - {metric: lds.conflicts, detail: true}
      - {metric: lds.conflicts_per_instruction, stands_in_for: lds.conflicts_per_access}
      - {metric: lds.conflict_time, stands_in_for: lds.conflicts_per_access}
      - lds.latency
  l1:
    keep: true
    capacity: l1_bytes
    gauge: l1.address_busy
    rows:
      - l1.hit_rate
      - l1.coalescing
      - l1.stall
      - l1.latency
      - {metric: l1.address_busy, optional: true}
      - {metric: l1.address_stall, optional: true}
      - {metric: l1.accesses, stands_in_for: l1.hit_rate}
  sl1:
    capacity: sl1_bytes
    rows: [sl1.hit_rate, sl1.latency]
  il1:
    capacity: il1_bytes
    rows: [il1.hit_rate, il1.latency]
  l2:
    keep: true
    capacity: l2_bytes
    gauge: l2.utilization
    rows:
      - l2.utilization
      - l2.hit_rate
      - {metric: l2.requests, stands_in_for: l2.reads}
      - {metric: l2.write_stall, optional: true}
      - {metric: l2.reads, apart: true, detail: true}
      - {metric: l2.writes, detail: true}
      - {metric: l2.atomics, detail: true}
      - {metric: l2.read_latency, apart: true}
      - l2.write_latency
      - {heatmap: l2.channel_requests}
  remote:
    title: Other GPUs and host
    rows:
      - {text: 'Over xGMI, PCIe and GMI'}
  fabric:
    keep: true
    rows:
      - {metric: l2_fabric.read_bytes, label: Read, stands_in_for: l2_fabric.reads}
      - {metric: l2_fabric.write_bytes, label: Written, stands_in_for: l2_fabric.writes}
      - fabric.read_latency
      - fabric.write_latency
      - {metric: fabric.atomic_latency, detail: true}
  hbm:
    keep: true
    capacity: hbm_bytes
    gauge: hbm.utilization
    rows:
      - hbm.utilization
      - {metric: hbm.read_bytes, label: Read}
      - {metric: hbm.write_bytes, label: Written}

links:
  - {from: inst, to: exec, detail: true}
  - {from: lds, to: exec, both_ways: true, label: requests, count: lds.requests, flow: lds.bandwidth, share: lds.peak_share}
  - {from: l1, to: exec, label: read, count: l1.reads}
  - {from: exec, to: l1, label: write, count: l1.writes}
  - {from: exec, to: l1, label: atomic, count: l1.atomics, detail: true}
  - {from: sl1, to: exec, label: read, count: sl1.reads}
  - {from: il1, to: inst, label: fetch, count: il1.fetches, detail: true}
  - {from: l2, to: l1, label: read, count: l1_l2.reads, flow: l1_l2.read_bandwidth, share: l1_l2.read_utilization}
  - {from: l1, to: l2, label: write, count: l1_l2.writes, flow: l1_l2.write_bandwidth, share: l1_l2.write_utilization}
  - {from: l1, to: l2, label: atomic, count: l1_l2.atomics, detail: true}
  - {from: l2, to: sl1, label: read, count: sl1_l2.reads}
  - {from: sl1, to: l2, label: write, count: sl1_l2.writes, detail: true}
  - {from: sl1, to: l2, label: atomic, count: sl1_l2.atomics, detail: true}
  - {from: l2, to: il1, label: fetch, count: il1_l2.reads}
  - {from: fabric, to: l2, label: read, count: l2_fabric.reads, flow: l2_fabric.read_bandwidth}
  - {from: l2, to: fabric, label: write, count: l2_fabric.writes, flow: l2_fabric.write_bandwidth}
  - {from: l2, to: fabric, label: atomic, count: l2_fabric.atomics, detail: true}
  - {from: remote, to: fabric, label: read, count: remote.reads}
  - {from: fabric, to: remote, label: write, count: remote.writes}
  - {from: hbm, to: fabric, label: read, count: hbm.reads, flow: hbm.read_bandwidth, share: hbm.read_utilization}
  - {from: fabric, to: hbm, label: write, count: hbm.writes, flow: hbm.write_bandwidth, share: hbm.write_utilization}

notes:
  - text: No counter sees the Infinity Cache in front of HBM, so its hits count as HBM traffic here.
    if_device: last_level_bytes
    if_block: hbm

layouts:
  full:
    grid:
      - wave exec lds .  remote
      - inst exec l1  l2 fabric
      - inst exec sl1 l2 hbm
      - inst .    il1 l2 hbm
  page:
    grid:
      - exec   exec   exec
      - lds    l1     sl1
      - wave   l2     l2
      - inst   fabric fabric
      - inst   hbm    hbm
  column:
    grid:
      - exec   exec
      - lds    l1
      - l2     l2
      - fabric fabric
      - hbm    hbm
