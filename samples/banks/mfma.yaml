format: memchart-banks
version: 1
# A made-up MFMA GEMM. Both tiles keep K contiguous, so B is column-major.
# The counts are for one workgroup and one K step.
kernel: gemm
arch: MI300X
launch: {threads: 256, registers: 96}
tiles:
  - name: A
    tile: 64x32
    element_bits: 16
    accesses:
      - write name=fill bits=64 row=lane/8 col=4*(lane%8) count=8
      - v_mfma_f32_32x32x8_f16 operand=A at=0,8 count=16
  - name: B
    tile: 32x64
    element_bits: 16
    layout: column-major
    accesses:
      - write name=fill bits=128 row=8*(lane%4) col=lane/4 count=4
      - v_mfma_f32_32x32x8_f16 operand=B at=8,0 count=16
