format: memchart-metrics
version: 1
# What all AMD GPUs share.

families:
  amd:
    vendor: AMD
    collect: >-
      collect some with `rocprofv3 --pmc TCC_HIT_sum TCC_MISS_sum -- ./app` or `rocprof-compute
      profile`; `memchart counters --arch ARCH` gives all that the chart needs
    labels:
      cus: CUs
      lds: LDS
      kernel.shared_bytes: LDS per workgroup
    figures: {lds_banks: 32}
    terms:
      # The counter is summed over the dies.
      clk: GRBM_GUI_ACTIVE / device.dies
    formulas:
      kernel.cycles: clk
      kernel.waves: SQ_WAVES
      kernel.workgroups: Grid_Size / Workgroup_Size
      kernel.block_size: Workgroup_Size
      kernel.wave_size: Wave_Size
      kernel.vgprs: Arch_VGPR
      kernel.agprs: Accum_VGPR
      kernel.sgprs: SGPR
      kernel.shared_bytes: LDS_Per_Workgroup
      kernel.scratch_bytes: Scratch_Per_Workitem
      inst.valu: SQ_INSTS_VALU
      inst.salu: SQ_INSTS_SALU
      inst.lds: SQ_INSTS_LDS
      inst.smem: SQ_INSTS_SMEM
      inst.gws: SQ_INSTS_GDS
      lds.requests: inst.lds
      lds.ideal_passes: lds.passes - lds.conflicts
