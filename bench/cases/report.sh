# shellcheck shell=bash disable=SC2154
# The report beyond reading: `metrics --top 1` on the same input stands for the reading alone.

# report_case KERNELS DISPATCHES RUNS
report_case() {
    local input=$data/report-$1
    make_input "$input/pmc_perf.csv" "$tools/make_amd" wide "$2" "$1"
    make_input "$input/sysinfo.csv" printf 'gpu_model,gpu_arch\nMI300X,gfx942\n'
    measure "reading $1 kernels" "$3" - "$memchart" metrics "$input" --top 1 -o "$data/top.json"
    "$memchart" report "$input" -o "$data/report.html"
    measure "their report, of $(($(wc -c <"$data/report.html") / 1000)) kB" "$3" - \
        "$memchart" report "$input" -o "$data/report.html"
    discard "$input"
}

report_case 1 3 30
report_case 200 600 10
report_case 5000 10000 3
