format: memchart-metrics
version: 1
# Checks on the data. A value in doubt is flagged, and shown as it is.

findings:
  over-peak:
    kind: check
    summary: A percentage is above 100.5, and is no upper bound.
    each: '%'
    when: each.value > 100.5 && !each.is_bound
    weight: each.value
    headline: '{@metric} is {each.value}, which is over 100 %'
    evidence: Its counters may come from passes that ran differently, or the peak or the time may be wrong.
    next: '`memchart explain` shows its arithmetic.'

  below-zero:
    kind: check
    summary: A value is negative.
    each: any
    when: each.value < 0
    headline: '{@metric} is {each.value}, which is impossible'
    evidence: It is a difference of counters, and they disagree.
    next: Collect them in one pass; `memchart explain` names them.

  passes-differ:
    kind: check
    summary: The kernel takes at least 1.5 times as long in one pass as in another, and 10 µs longer.
    when: passes.slowest >= 1.5 * passes.fastest && passes.slowest - passes.fastest >= 10000
    headline: The kernel takes {passes.fastest:ns} in one pass and {passes.slowest:ns} in another
    evidence: Values that join counters of several passes may mix unlike runs.
    next: Check that the program does the same work each time; `--skip N` drops warm-up dispatches.
    about: [kernel.duration]

  passes-disagree:
    kind: check
    summary: On an Instinct, a count of some requests is over 2 % above the count of them all.
    families: [cdna]
    when: max(read_excess, write_excess) > 2
    headline: 'Passes disagree: a part of the L2''s requests is {max(read_excess, write_excess):%} above the whole'
    evidence: The counters come from different runs, so bytes beyond the L2 may be off by as much.
    next: Profile more dispatches, or use the passes of `memchart counters`, which keep such counters together.
    about: [l2_fabric.read_bytes, l2_fabric.write_bytes, hbm.read_bytes, hbm.write_bytes]

  too-many-cycles:
    kind: check
    summary: The cycles and the time imply a clock over 1.3 times the GPU's.
    when: implied_clock > 1.3 * expected_clock
    headline: The cycles and the time imply a clock of {implied_clock:Hz}, above the GPU's {expected_clock:Hz}
    evidence:
      - {when: kernel.duration < 100000, text: 'Counting starts before a short kernel does and ends after it, so shares of cycles read low.'}
      - {when: kernel.duration >= 100000, text: 'They may come from different runs, or the GPU may be another model.'}
    next: Trust the bandwidths over the busy shares, or profile a longer run of the kernel.
    about: [kernel.cycles, lds.utilization, l2.utilization]

  too-few-cycles:
    kind: check
    summary: They imply a clock under 0.4 times the GPU's.
    when: implied_clock < 0.4 * expected_clock
    headline: The cycles and the time imply a clock of {implied_clock:Hz}, far below the GPU's {expected_clock:Hz}
    evidence: The GPU was throttled or is partitioned, or the two come from different runs.
    next: Check the clock and the partition mode; `--device` names another model.
    about: [kernel.cycles, lds.utilization, l2.utilization]

  wrong-fetch-size:
    kind: check
    summary: Bytes read rest on FETCH_SIZE, on a GPU for which some ROCm releases define it wrongly.
    when: doubtful_fetch_size > 0
    headline: FETCH_SIZE is wrong on this GPU in some ROCm releases
    evidence: '{@fetch_size_fault}'
    next: Collect the request counters themselves; `memchart counters` lists them.
    about: [l2_fabric.read_bytes, l2_fabric.read_bandwidth, hbm.read_bytes, hbm.read_bandwidth, hbm.utilization]

  dead-bubble-counter:
    kind: check
    summary: A gfx950 profile has TCC_BUBBLE, which does not count there, in place of the 128-byte reads.
    families: [gfx950]
    when: TCC_BUBBLE_sum == 0 && first(0 * l2_fabric.read_bytes, l2_fabric.reads) > 0
    headline: TCC_BUBBLE is always 0 on this GPU, so the bytes that the L2 reads are left out
    evidence: A tool that relies on it reports half of them.
    next: Collect TCC_EA0_RDREQ_128B_sum and TCC_EA0_RDREQ_64B_sum.

families:
  gpu:
    terms:
      implied_clock: kernel.cycles / kernel.duration * 1e9
      expected_clock: device.clock
      doubtful_fetch_size: []
  cdna:
    terms:
      read_excess: >-
        if(l2_fabric.reads >= 10000,
        100 * (max(first(hbm.reads, 0), first(TCC_BUBBLE_sum, 0) + first(TCC_EA0_RDREQ_32B_sum, 0)) / l2_fabric.reads - 1), 0)
      write_excess: >-
        first(if(l2_fabric.writes >= 10000,
        100 * (max(first(hbm.writes, 0), first(TCC_EA0_WRREQ_64B_sum, 0)) / l2_fabric.writes - 1), 0), 0)
  # Each of these is FETCH_SIZE only where the better counter is absent.
  gfx94x:
    words: {fetch_size_fault: 'The first rocprof counts every 64-byte read as 128 bytes, so it may be up to twice the truth.'}
    # rocprofv3, which has it right, writes no wave size.
    terms: {doubtful_fetch_size: 'first(0 * TCC_BUBBLE_sum, fetch_size * (Wave_Size > 0))'}
  gfx950:
    words: {fetch_size_fault: 'They count each 128-byte read as 64 bytes, so it may be half the truth.'}
    terms: {doubtful_fetch_size: 'first(0 * TCC_EA0_RDREQ_128B_sum, fetch_size)'}
  gfx115x:
    words: {fetch_size_fault: Before February 2026 it was half the truth.}
    terms: {doubtful_fetch_size: 'first(0 * GL2C_EA_RDREQ_128B_sum, fetch_size)'}
  gfx12:
    words: {fetch_size_fault: 'Before mid-2026 it left out the 256-byte reads, which are most of them.'}
    terms: {doubtful_fetch_size: 'first(0 * GL2C_EA_RDREQ_128B_sum, fetch_size)'}
