# shellcheck shell=bash disable=SC2154
# --solve on a 128 x 64 f16 tile with three accesses. The first has a conflict-free swizzle. The
# second has none, so every search runs to its end.

measure "banks --solve, 128×64 f16, three accesses" 10 - \
    "$memchart" banks samples/banks/gemm.yaml --solve

measure "the same where no layout is conflict-free" 5 - \
    "$memchart" banks --arch gfx942 --tile 128x64 --element-bits 16 --solve \
    --access 'write bits=128 row=lane/8+8*step col=lane%8*8 steps=16' \
    --access 'v_mfma_f32_32x32x8_f16 operand=B' \
    --access 'read row=lane col=step steps=64'
