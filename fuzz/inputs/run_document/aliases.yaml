kernels:
- &k {name: "a\u00e9", metrics: &m {l2.hit_rate: 50, kernel.duration: 1.5e+3}}
- {name: b, metrics: *m}
