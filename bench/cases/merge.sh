# shellcheck shell=bash disable=SC2154
# Snapshots of 200 kernels, one for each rank, with the counters of the backbone.

rank_profile() {
    awk 'BEGIN {
        count = split("SQ_LDS_IDX_ACTIVE 400 SQ_LDS_BANK_CONFLICT 4 TCP_TOTAL_CACHE_ACCESSES_sum 900" \
            " TCP_TCC_READ_REQ_sum 300 TCP_TCC_WRITE_REQ_sum 100 TCP_TCC_ATOMIC_WITH_RET_REQ_sum 0" \
            " TCP_TCC_ATOMIC_WITHOUT_RET_REQ_sum 0 TCC_HIT_sum 250 TCC_MISS_sum 150 TCC_BUBBLE_sum 50" \
            " TCC_EA0_RDREQ_sum 100 TCC_EA0_RDREQ_32B_sum 0 TCC_EA0_RDREQ_DRAM_sum 100" \
            " TCC_EA0_WRREQ_sum 50 TCC_EA0_WRREQ_64B_sum 40 TCC_EA0_WRREQ_DRAM_sum 50", table)
        printf "Dispatch_ID,Kernel_Name,Grid_Size,Workgroup_Size,Start_Timestamp,End_Timestamp"
        for (i = 1; i < count; i += 2) printf ",%s", table[i]
        for (row = 0; row < 1000; row++) {
            printf "\n%d,stage%d,1048576,256,1000,%d", row, row % 200, 50000 + row % 200 * 900 + row % 7 * 100
            for (i = 1; i < count; i += 2) printf ",%d", table[i + 1] * (1000 + (row * 7 + i) % 11)
        }
        print ""
    }'
}

make_input "$data/rank/pmc_perf.csv" rank_profile
make_input "$data/rank/sysinfo.csv" printf 'gpu_model,gpu_arch\nMI300X,gfx942\n'
make_input "$data/rank.yaml" "$memchart" metrics "$data/rank" --rank 0 --format yaml

for ranks in 250 500 1000; do
    mkdir -p "$data/ranks-$ranks"
    for rank in $(seq "$ranks"); do
        sed "s/ rank: 0$/ rank: $rank/" "$data/rank.yaml" >"$data/ranks-$ranks/$rank.yaml"
    done
    measure "report on $ranks snapshots of 200 kernels" 1 - \
        "$memchart" report "$data/ranks-$ranks" -o "$data/report.html"
    discard "$data/ranks-$ranks"
done
