format: memchart-metrics
version: 1
# Made up. Use it as: memchart metrics samples/transpose-before --definitions samples/definitions.yaml

metrics:
  l2.miss_rate:
    label: Miss rate
    unit: '%'
    better: lower
    meaning: The share of L2 requests that miss.
    formula: 100 - l2.hit_rate

devices:
  lab-card: {name: Lab card, arch: gfx90a, cus: 104, clock: 1.5e+9, l2_channels: 32, hbm_peak: 1.2e+12}

findings:
  # One's own rule.
  streaming:
    kind: limit
    place: l2
    summary: The L2 misses 40 % of the time or more.
    when: l2.miss_rate >= 40
    weight: l2.miss_rate
    headline: The L2 misses {l2.miss_rate} of the time
    evidence: The kernel reads {hbm.read_bytes} from {@hbm} and writes {hbm.write_bytes}.
    next: Work on tiles that fit in {device.l2_bytes:bytes}.

  # A built-in rule with another threshold, and one turned off.
  saturated-memory: {when: hbm.utilization >= 60}
  too-few-blocks: {disabled: true}
