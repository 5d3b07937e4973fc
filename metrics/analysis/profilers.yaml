format: memchart-metrics
version: 1
# How each profiler is asked for counters. The slots are those that rocprof-compute packs its passes
# by; where its releases differ, the fewest.

families:
  amd:
    profiler:
      tool: rocprofv3
      blocks: {SQC: SQ}
      # Only derived counters give these, and not on every GPU.
      skip: [lds.alu_stall, l1.address_busy, l1.address_stall, l2.write_stall]
      columns: [Grid_Size, Workgroup_Size, Arch_VGPR, Accum_VGPR, SGPR, LDS_Per_Workgroup, Scratch_Per_Workitem]
  cdna:
    profiler:
      slots: {SQ: 8, TA: 2, TD: 2, TCP: 4, TCC: 4, SPI: 2, GRBM: 2, CPC: 2, CPF: 2}
      accumulates: true
      selects_channels: true
  gfx906:
    profiler: {accumulates: false}
  gfx908:
    profiler: {accumulates: false}
  rdna:
    profiler:
      slots: {SQ: 8, TA: 2, TCP: 4, GL1C: 4, GL2C: 4, GCEA: 2, GRBM: 2}
      blocks: {OccupancyPercent: SQ}
      note: >-
        A Radeon counts only at a stable clock: first run `sudo amd-smi set --perf-level stable_std`,
        and afterwards set it back to `auto`. Many ROCm releases lack the TCP_, GL1C_ and GCEA_
        counters; take out any that `rocprofv3 --list-avail` does not show.

  nvidia:
    profiler:
      tool: ncu
      always: [gpu__time_duration.sum]
      also: [kernel.cycles, exec.clock, exec.fp32_peak, exec.fp64_peak, global.read_sectors, global.write_sectors,
             lds.passes, lds.hardware_conflicts]
      # Names that differ between chips are left to ncu's sections, which know them.
      sections:
        LaunchStats: [launch__]
        SourceCounters: [memory_, derived__memory_, instruction_offset]
        MemoryWorkloadAnalysis_Chart:
          [sass__inst_executed_, smsp__inst_executed_op_, smsp__sass_inst_executed_op_, sm__sass_l1tex_,
           l1tex__t_bytes_, l1tex__t_requests_pipe_lsu_mem_dshared, l1tex__m_xbar2l1tex_read_sectors,
           l1tex__m_l1tex2xbar_write_sectors, lts__t_sectors_, lts__gcomp_, lts__average_gcomp_, syslts__, lrc__, ctc__]
        MemoryWorkloadAnalysis_Tables: [smsp__sass_l1tex_data_, smsp__sass_average_data_bytes_]
        SpeedOfLight_RooflineChart: [smsp__sass_thread_inst_executed_op_, sm__sass_thread_inst_executed_op_]
        SpeedOfLight_HierarchicalTensorRooflineChart: [sm__ops_path_tensor_]
      note: >-
        ncu replays each kernel many times, so in a long program add `-k regex:NAME -c 1`. It empties
        the caches before each replay, unless you add `--cache-control none`.
