format: memchart-banks
version: 1
# The tile of the made-up profile in samples/transpose-before. A wave of 64 lanes stores two rows
# and loads two columns; the counts are those of one dispatch.
kernel: transpose
arch: MI210
launch: {threads: 256}
tiles:
  - name: tile
    layout: __shared__ float tile[32][32]
    accesses:
      - write name=store two rows row=lane/32 col=lane%32 count=262144
      - read name=load two columns row=lane%32 col=lane/32 count=262144
