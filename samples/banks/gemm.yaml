format: memchart-banks
version: 1
# A made-up tensor-core GEMM: the A tile of one K step. Warps fill it 16 bytes a lane, and load
# 16 x 16 fragments from it. The counts are for one block.
kernel: gemm
arch: sm_80
launch: {threads: 128, registers: 64, shared: 32512}
tiles:
  - name: A
    tile: 128x64
    element_bits: 16
    accesses:
      - write name=fill bits=128 row=lane/8 col=8*(lane%8) count=32
      - ldmatrix.x4 row=lane%16 col=8*(lane/16) count=32
      - wmma.m16n16k16 operand=A at=16,32 count=32
