format: memchart-banks
version: 1
# The classic tiled transpose: a warp stores a row of the tile and loads a column of it.
# The counts are those of an 8192 x 8192 matrix: 65,536 blocks, each with 32 rows and 32 columns.
kernel: transposeCoalesced
arch: sm_86
launch: {threads: 256, registers: 24}
tiles:
  - name: tile
    layout: __shared__ float tile[32][32]
    accesses:
      - write name=store a row bits=32 row=0 col=lane count=2097152
      - read name=load a column bits=32 row=lane col=0 count=2097152
