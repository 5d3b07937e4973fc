format: memchart-metrics
version: 1
# Other names under which Nsight Compute gives the same value.

spellings:
  # An SM's quarters add up to the SM. Their means differ, so only sums and shares are alike.
  'smsp__(sass_\w+|inst_executed\w*)\.sum': sm__$1.sum
  'sm__(sass_\w+|inst_executed\w*)\.sum': smsp__$1.sum
  'sm__((?:pipe|inst_executed)_\w+\.avg\.pct_of_peak)': smsp__$1
  # The same instructions, counted by the hardware or by patching the code.
  'smsp__inst_executed_op_(\w+)\.sum': [smsp__sass_inst_executed_op_$1.sum, sm__sass_inst_executed_op_$1.sum]
  'smsp__sass_inst_executed_op_(\w+_(?:ld|st))\.sum': smsp__inst_executed_op_$1.sum
  # A share of peak is the same for one unit as for all.
  '([a-z]\w*)\.avg\.pct_of_peak': $1.sum.pct_of_peak
  '([a-z]\w*)\.sum\.pct_of_peak': $1.avg.pct_of_peak
  # Ada's second set of tensor counters.
  '(sm__\w+_tensor(?:_op_hmma)?(?:_cycles_active)?)\.avg': $1_v2.avg
  # Labels of `--print-details all`.
  'sm__pipe_tensor_cycles_active\.avg\.pct_of_peak_sustained_elapsed$': 'sm: pipe tensor cycles active'
  'sm__pipe_tensor_cycles_active\.avg\.pct_of_peak_sustained_active$': tensor (all)

  # Before Volta.
  '(gpc|sm)__cycles_elapsed\.(max|avg)$': $1__elapsed_cycles_$2
  '(gpc|sm|dram)__cycles_elapsed\.avg\.per_second$': $1__frequency
  'smsp__inst_executed\.sum$': [smsp__inst_executed_sum, sm__inst_executed_sum]
  'smsp__inst_executed_op_shared_atom\.sum$': smsp__inst_executed_shared_atomics_sum
  'smsp__inst_executed_op_texture\.sum$': smsp__inst_executed_tex_ops
  'sm__warps_active\.avg\.per_cycle_active$': sm__active_warps_avg_per_active_cycle
  'sm__warps_active\.avg\.pct_of_peak_sustained_active$': sm__active_warps_avg_per_active_cycle_pct
  '(sm_|gpu__compute_memory)_throughput\.avg\.pct_of_peak_sustained_elapsed$': $1_sol_pct
  'l1tex__throughput\.avg\.pct_of_peak_sustained_elapsed$': tex__sol_pct
  'lts__throughput\.avg\.pct_of_peak_sustained_elapsed$': ltc__sol_pct
  'gpu__dram_throughput\.avg\.pct_of_peak_sustained_elapsed$': fbpa__sol_pct
  'l1tex__data_bank_conflicts_pipe_lsu_mem_shared_op_(ld|st)\.sum$': sm__shmem_$1_bank_conflict_sum
  'l1tex__t_sector_hit_rate\.pct$': tex__hitrate_pct
  'lts__t_sector_hit_rate\.pct$': lts__request_total_sectors_hitrate_pct
  'dram__(bytes|sectors)_(read|write)\.sum$': dram__$2_$1
  'dram__bytes_(read|write)\.sum\.per_second$': dram__$1_bytes_per_sec
  'dram__bytes_(read|write)\.sum\.pct_of_peak_sustained_elapsed$': dram__$1_pct
  'dram__bytes\.sum\.per_second$': dram__bytes_per_sec

averaged:
  - '__\w*(_pct|_per_sec|_per_active_cycle|frequency)$'
  - '^(sm: pipe tensor cycles active|tensor \(all\))$'
