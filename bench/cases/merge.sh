# shellcheck shell=bash disable=SC2154,SC2034
# Snapshots, one for each rank: of 200 kernels with the counters of the backbone, and of a real
# profile where ../shared has it.

rank_profile() {
    awk -v counters="${backbone_counters[*]}" 'BEGIN {
        count = split(counters, table)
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

# snapshots COUNT PROFILE FORMAT: sets `snapshots` to their folder.
snapshots() {
    local one rank
    one=$data/snapshots/$(basename "$2").$3
    snapshots=$one-$1
    make_input "$one" "$memchart" metrics "$2" --rank 0 --format "$3" 2>/dev/null
    for rank in $(seq "$1"); do
        make_input "$snapshots/$rank.$3" sed -E "s/(rank\"?: )0(,?)$/\1$rank\2/" "$one"
    done
}

# merged COUNT PROFILE FORMAT
merged() {
    snapshots "$@"
    subject=("$memchart" report "$snapshots" -o "$data/report.html")
    floor=("$tools/yaml_events" "$snapshots"/*)
    floor_name="libyaml"
}

trend() {
    snapshots "$1" samples/transpose-before yaml
    subject=("$memchart" diff --trend "$snapshots"/* -o "$data/report.html")
}

real=../shared/corpus/amd/wild/rc31-mi325x-gemm-swizzle
if [ -d "$real" ]; then
    measure_scaled "report on SIZE YAML snapshots of a real MI325X profile" 3 64 "0.9 64" merged "$real" yaml
    measure_scaled "the same in JSON" 3 64 "" merged "$real" json
else
    echo "../shared is absent: the snapshots of a real profile are left out." >&2
fi
measure_scaled "report on SIZE YAML snapshots of 200 kernels" 1 100 "" merged "$data/rank" yaml
most=1000 measure_scaled "diff --trend of SIZE runs" 1 1000 "" trend
discard "$data/snapshots"
