format: memchart-run
version: 1
saved: true
label: small
device: {name: MI210, arch: gfx90a, cus: 104, clock: 1700000000, l2_channels: 4, hbm_peak: 1.6e+12}
kernels:
- name: copy<1>(int*)
  dispatches: 3
  parts:
  - {rank: 0, gpu: 1, grid: 4096, block: 256, first_dispatch: 0, dispatches: 3, ratios: {l2.hit_rate: [3, 75, 1, 74, 76]},
     passes: [{dispatches: 3,
       counters: {kernel.duration: 900, TCC_HIT: [30, 10, 5, 0], TCC_MISS_sum: 15, TCC_REQ: [40, 10, 9, 1], SQ_WAVES: 64,
         SQ_LDS_BANK_CONFLICT: 60, SQ_LDS_IDX_ACTIVE: 90, GRBM_GUI_ACTIVE: 1500, TCC_EA_RDREQ_sum: 15, TCC_EA_RDREQ_32B_sum: 0,
         kernel.vgprs: 32, kernel.shared_bytes: 4096},
       spread: {kernel.duration: [10, 890, 910]}}]}
input_warnings: [made up]
warnings: []
