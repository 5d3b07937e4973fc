format: memchart-run
version: 1
saved: true
device:
  name: A100 SXM4 40 GB
  arch: sm_80
  cus: 108
kernels:
- name: void transpose<32>(float*, float const*, int)
  first_dispatch: 0
  dispatches: 2
  counters:
    dram__bytes_read.sum: 67108864
    dram__bytes_read.sum.pct_of_peak_sustained_elapsed: 24.949981498612395
    dram__bytes_write.sum: 58720256
    dram__bytes_write.sum.pct_of_peak_sustained_elapsed: 21.829981498612398
    gpc__cycles_elapsed.avg.per_second: 1095000000
    gpc__cycles_elapsed.max: 189391
    gpu__compute_memory_throughput.avg.pct_of_peak_sustained_elapsed: 84.5849306197965
    l1tex__data_bank_conflicts_pipe_lsu_mem_shared.sum: 16252928
    l1tex__data_bank_conflicts_pipe_lsu_mem_shared_op_ld.sum: 16252928
    l1tex__data_bank_conflicts_pipe_lsu_mem_shared_op_st.sum: 0
    l1tex__data_pipe_lsu_wavefronts_mem_shared.sum: 17301504
    l1tex__data_pipe_lsu_wavefronts_mem_shared.sum.pct_of_peak_sustained_elapsed: 84.5849306197965
    l1tex__data_pipe_lsu_wavefronts_mem_shared_op_ld.sum: 16777216
    l1tex__data_pipe_lsu_wavefronts_mem_shared_op_st.sum: 524288
    l1tex__m_l1tex2xbar_write_bytes.sum: 67108864
    l1tex__m_l1tex2xbar_write_bytes.sum.pct_of_peak_sustained_elapsed: 10.249990749306198
    l1tex__m_xbar2l1tex_read_bytes.sum: 67108864
    l1tex__m_xbar2l1tex_read_bytes.sum.pct_of_peak_sustained_elapsed: 5.124995374653099
    l1tex__t_requests_pipe_lsu_mem_global_op_atom.sum: 0
    l1tex__t_requests_pipe_lsu_mem_global_op_ld.sum: 524288
    l1tex__t_requests_pipe_lsu_mem_global_op_red.sum: 0
    l1tex__t_requests_pipe_lsu_mem_global_op_st.sum: 524288
    l1tex__t_requests_pipe_lsu_mem_local_op_ld.sum: 0
    l1tex__t_requests_pipe_lsu_mem_local_op_st.sum: 0
    l1tex__t_requests_pipe_tex_mem_surface_op_atom.sum: 0
    l1tex__t_requests_pipe_tex_mem_surface_op_ld.sum: 0
    l1tex__t_requests_pipe_tex_mem_surface_op_red.sum: 0
    l1tex__t_requests_pipe_tex_mem_surface_op_st.sum: 0
    l1tex__t_requests_pipe_tex_mem_texture.sum: 0
    l1tex__t_sector_hit_rate.pct: 0
    l1tex__t_sectors_pipe_lsu_mem_global_op_ld.sum: 2097152
    l1tex__t_sectors_pipe_lsu_mem_global_op_st.sum: 2097152
    l1tex__throughput.avg.pct_of_peak_sustained_active: 89.71492136910268
    launch__block_size: 256
    launch__grid_size: 16384
    launch__registers_per_thread: 26
    launch__shared_mem_config_size: 65536
    launch__shared_mem_per_block_dynamic: 0
    launch__shared_mem_per_block_static: 4096
    lts__gcomp_input_sectors.sum: 0
    lts__gcomp_output_sectors.sum: 0
    lts__t_sector_hit_rate.pct: 50
    lts__t_sectors_srcunit_ltcfabric.sum: 2097152
    lts__t_sectors_srcunit_tex_aperture_peer_op_atom.sum: 0
    lts__t_sectors_srcunit_tex_aperture_peer_op_read_lookup_miss.sum: 0
    lts__t_sectors_srcunit_tex_aperture_peer_op_red.sum: 0
    lts__t_sectors_srcunit_tex_aperture_peer_op_write.sum: 0
    lts__t_sectors_srcunit_tex_aperture_sysmem_op_atom.sum: 0
    lts__t_sectors_srcunit_tex_aperture_sysmem_op_read_lookup_miss.sum: 0
    lts__t_sectors_srcunit_tex_aperture_sysmem_op_red.sum: 0
    lts__t_sectors_srcunit_tex_aperture_sysmem_op_write.sum: 0
    lts__t_sectors_srcunit_tex_op_read.avg.pct_of_peak_sustained_elapsed: 6.919990749306199
    lts__t_sectors_srcunit_tex_op_write.avg.pct_of_peak_sustained_elapsed: 13.839990749306198
    lts__throughput.avg.pct_of_peak_sustained_elapsed: 25.634976873265494
    memory_l1_wavefronts_shared: 17301504
    memory_l1_wavefronts_shared_ideal: 1048576
    memory_l2_theoretical_sectors_global: 4194304
    memory_l2_theoretical_sectors_global_ideal: 4194304
    sass__inst_executed_global_loads: 524288
    sass__inst_executed_global_stores: 524288
    sass__inst_executed_local_loads: 0
    sass__inst_executed_local_stores: 0
    sass__inst_executed_shared_loads: 524288
    sass__inst_executed_shared_stores: 524288
    sm__sass_l1tex_m_xbar2l1tex_read_bytes_mem_global_op_ldgsts_cache_bypass.sum: 0
    sm__sass_l1tex_t_requests_pipe_lsu_mem_global_op_ldgsts.sum: 0
    sm__sass_l1tex_t_sectors_pipe_lsu_mem_global_op_ldgsts_cache_access.sum: 0
    sm__throughput.avg.pct_of_peak_sustained_elapsed: 20.504986123959295
    sm__warps_active.avg.pct_of_peak_sustained_active: 91.25
    smsp__inst_executed_op_generic_atom_dot_alu.sum: 0
    smsp__inst_executed_op_generic_atom_dot_cas.sum: 0
    smsp__inst_executed_op_global_red.sum: 0
    smsp__inst_executed_op_ldgsts.sum: 0
    smsp__inst_executed_op_ldsm.sum: 0
    smsp__inst_executed_op_shared_atom.sum: 0
    smsp__inst_executed_op_surface_atom_dot_alu.sum: 0
    smsp__inst_executed_op_surface_atom_dot_cas.sum: 0
    smsp__inst_executed_op_surface_ld.sum: 0
    smsp__inst_executed_op_surface_red.sum: 0
    smsp__inst_executed_op_surface_st.sum: 0
    smsp__inst_executed_op_texture.sum: 0
  metrics:
    kernel.duration: 172960
    kernel.cycles: 189391
    kernel.waves: 131072
    kernel.workgroups: 16384
    kernel.block_size: 256
    kernel.vgprs: 26
    kernel.shared_bytes: 4096
    kernel.carveout_bytes: 65536
    wave.achieved_occupancy: 91.25
    exec.utilization: 20.504986123959295
    exec.memory_utilization: 84.5849306197965
    exec.clock: 1095000000
    inst.lds: 1048576
    inst.global: 1048576
    inst.local: 0
    inst.texture: 0
    inst.surface: 0
    inst.async_copy: 0
    global.reads: 524288
    global.writes: 524288
    global.read_sectors: 2097152
    global.write_sectors: 2097152
    global.read_sectors_per_request: 4
    global.write_sectors_per_request: 4
    global.ideal_sectors: 4194304
    global.excess_sectors: 0
    global.excess_share: 0
    local.reads: 0
    local.writes: 0
    texture.reads: 0
    surface.reads: 0
    surface.writes: 0
    async_copy.l1_bytes: 0
    async_copy.l2_bytes: 0
    async_copy.bytes: 0
    async_copy.bandwidth: 0
    async_copy.l2_bandwidth: 0
    lds.utilization: 84.5849306197965
    lds.passes: 17301504
    lds.access_passes: 17301504
    lds.ideal_passes: 1048576
    lds.conflicts: 16252928
    lds.conflicts_per_access: 15.5
    lds.reads: 524288
    lds.writes: 524288
    lds.read_passes: 16777216
    lds.write_passes: 524288
    lds.hardware_conflicts: 16252928
    lds.hardware_read_conflicts: 16252928
    lds.hardware_write_conflicts: 0
    l1.hit_rate: 0
    l1.utilization: 89.71492136910268
    l1_l2.read_bytes: 67108864
    l1_l2.write_bytes: 67108864
    l1_l2.read_bandwidth: 388002220166.51245
    l1_l2.write_bandwidth: 388002220166.51245
    l1_l2.read_utilization: 5.124995374653099
    l1_l2.write_utilization: 10.249990749306198
    l1_l2.utilization: 15.374986123959296
    l2.utilization: 25.634976873265494
    l2.hit_rate: 50
    l2.port_utilization: 20.759981498612397
    l2.fabric_bytes: 67108864
    compression.input_bytes: 0
    compression.output_bytes: 0
    hbm.read_bytes: 67108864
    hbm.write_bytes: 58720256
    hbm.read_bandwidth: 388002220166.51245
    hbm.write_bandwidth: 339501942645.6984
    hbm.read_utilization: 24.949981498612395
    hbm.write_utilization: 21.829981498612398
    hbm.utilization: 46.77996299722479
    hbm.bytes: 125829120
    hbm.bandwidth: 727504162812.2109
    host.read_bytes: 0
    host.write_bytes: 0
    peer.read_bytes: 0
    peer.write_bytes: 0
  estimated: []
  parts:
  - gpu: 0
    grid: 4194304
    block: 256
    first_dispatch: 0
    dispatches: 2
    passes:
    - dispatches: 2
      counters:
        kernel.duration: 172960
      spread:
        dram__bytes_read.sum.pct_of_peak_sustained_elapsed: [0.028284259145278656, 24.93, 24.97]
        dram__bytes_write.sum.pct_of_peak_sustained_elapsed: [0.02828425914528117, 21.81, 21.85]
        gpc__cycles_elapsed.max: [247.48737341529164, 189216, 189566]
        gpu__compute_memory_throughput.avg.pct_of_peak_sustained_elapsed: [0.1060659717947912, 84.51, 84.66]
        kernel.duration: [226.27416997969522, 172800, 173120]
        l1tex__data_pipe_lsu_wavefronts_mem_shared.sum.pct_of_peak_sustained_elapsed: [0.1060659717947912, 84.51, 84.66]
        l1tex__m_l1tex2xbar_write_bytes.sum.pct_of_peak_sustained_elapsed: [0.014142129572639328, 10.24, 10.26]
        l1tex__m_xbar2l1tex_read_bytes.sum.pct_of_peak_sustained_elapsed: [0.007071064786319664, 5.12, 5.13]
        l1tex__throughput.avg.pct_of_peak_sustained_active: [0.12020810136743806, 89.63, 89.8]
        lts__t_sectors_srcunit_tex_op_read.avg.pct_of_peak_sustained_elapsed: [0.014142129572639328, 6.91, 6.93]
        lts__t_sectors_srcunit_tex_op_write.avg.pct_of_peak_sustained_elapsed: [0.014142129572639328, 13.83, 13.85]
        lts__throughput.avg.pct_of_peak_sustained_elapsed: [0.035355323931599576, 25.61, 25.66]
        sm__throughput.avg.pct_of_peak_sustained_elapsed: [0.021213194358960248, 20.49, 20.52]
    ratios:
      hbm.read_bandwidth: [2, 388002552200.9995, 507602656.3904103, 387643622920.5175, 388361481481.48145]
      hbm.read_bytes: [2, 67108864]
      hbm.utilization: [2, 46.78, 0.05656854249492762, 46.739999999999995, 46.82]
      hbm.write_bandwidth: [2, 339502233175.8746, 444152324.3415712, 339188170055.4529, 339816296296.29626]
      hbm.write_bytes: [2, 58720256]
      l1.hit_rate: [2, 0]
      l1_l2.read_bandwidth: [2, 388002552200.9995, 507602656.3904103, 387643622920.5175, 388361481481.48145]
      l1_l2.read_bytes: [2, 67108864]
      l1_l2.write_bandwidth: [2, 388002552200.9995, 507602656.3904103, 387643622920.5175, 388361481481.48145]
      l1_l2.write_bytes: [2, 67108864]
      l2.hit_rate: [2, 50]
      lds.conflicts_per_access: [2, 15.5]
    details:
    - dispatches: 2
      checksum: 956190846
      block: [32, 8, 1]
      keys: [0, 16, 32, 48, 64, 80, 96, 112, 128, 144, 160, 176, 192, 208, 224, 240, 256, 272, 288, 304, 320, 336, 352, 368, 384, 400, 416, 432, 448, 464, 480, 496, 512, 528, 544, 560]
      executions: [36, 131072]
      threads: [36, 4194304]
      passes: [24, 0, 4, 131072, 4, 4194304]
      ideal_passes: [24, 0, 8, 131072]
      sectors: [16, 0, 4, 524288, 12, 0, 4, 524288]
      ideal_sectors: [16, 0, 4, 524288, 12, 0, 4, 524288]
      samples: [24, 0, 1, 1020, 3, 20, 4, 700]
      bits: [16, 0, 4, 32, 4, 0, 12, 32]
      line: [16, 6, 8, 9, 4, 10, 4, 15, 4, 4]
      space:
        global: [16, 0, 4, 1, 12, 0, 4, 1]
        shared: [24, 0, 8, 1]
      access:
        load: [16, 0, 4, 1, 8, 0, 4, 1]
        store: [24, 0, 4, 1, 4, 0, 4, 1]
      file:
        transpose.cu: [32, 1]
        tile.h: [32, 0, 4, 1]
      stalls:
        long_scoreboard: [24, 0, 1, 1000]
        mio_throttle: [24, 0, 4, 20, 4, 700]
  bound: lds
  verdict:
    text: Bound by shared memory, at 84.6 % of its peak. The next busiest unit is device memory, at 46.8 %.
    next: Keep reused values in registers and make wider accesses, so that the same work takes fewer passes.
  findings:
  - id: bank-conflicts
    kind: waste
    text: Bank conflicts make shared memory accesses take 16.5× the passes. They keep each SM's shared memory busy for about 79.5 % of the kernel's time. Of 17.3 M passes, 16.3 M are conflicts. They arise at transpose.cu:15. A fix should save about 48 % of the time; device memory is then the limit.
    next: Pad or swizzle the tile so that lanes reach different banks; `memchart banks --solve` finds a layout.
    cost: 79.46
    gain: 48.02
    metrics:
    - lds.conflicts_per_access
    - lds.conflicts
  - id: saturated-shared
    kind: limit
    text: Shared memory is saturated, busy in 84.6 % of the cycles. It makes 17.3 M passes in all.
    next: Keep reused values in registers and make wider accesses, so that the same work takes fewer passes.
    metrics:
    - lds.utilization
priorities:
- kernel: void transpose<32>(float*, float const*, int)
  index: 0
  finding: bank-conflicts
  time_share: 100
  gain: 48.02
  saving: 48.02
warnings: []
