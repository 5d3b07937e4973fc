# shellcheck shell=bash disable=SC2154
# rocprof-compute workloads of an MI300X.

# amd_workload NAME FORM DISPATCHES KERNELS
amd_workload() {
    make_input "$data/$1/pmc_perf.csv" "$tools/make_amd" "$2" "$3" "$4"
    make_input "$data/$1/sysinfo.csv" printf 'gpu_model,gpu_arch\nMI300X,gfx942\n'
}

# amd_report LABEL RUNS NAME [FLAGS]
amd_report() {
    measure "$1" "$2" "$(echo "$data/$3"/pmc_perf.csv*)" \
        "$memchart" report "$data/$3" -o "$data/report.html" "${@:4}"
}

# amd_peers NAME QUERY: the other tools that are installed. DuckDB gives grouped means only.
amd_peers() {
    local table=$data/$1/pmc_perf.csv
    if command -v duckdb >/dev/null; then
        measure "DuckDB on the same, grouped means only" 1 "$table" duckdb -c "FROM '$table' $2"
    fi
    if command -v rocprof-compute >/dev/null; then
        measure "rocprof-compute on the same" 1 "$table" rocprof-compute analyze -p "$data/$1" -b 3 ||
            echo "rocprof-compute refused the made-up workload" >&2
    fi
}

amd_workload tiny wide 3 1
measure "report, 3 dispatches" 30 - "$memchart" report "$data/tiny" -o "$data/report.html"

amd_workload tenth wide 10000 200
amd_report "report, wide, 10,000 dispatches of 200 kernels" 5 tenth

amd_workload wide wide 100000 200
amd_report "report, wide, 100,000 dispatches of 200 kernels" 5 wide
amd_report "the same on one thread" 5 wide --jobs 1
amd_peers wide "SELECT Kernel_Name, avg(COLUMNS('^(SQ|TC|TA|GRBM|SPI_CS)[^[]*$')) GROUP BY 1"
discard "$data/wide"

amd_workload kernels wide 100000 2000
amd_report "report, wide, 100,000 dispatches of 2,000 kernels" 5 kernels
discard "$data/kernels"

amd_workload long long 1500 200
amd_report "report, long, 4 million rows" 5 long
amd_peers long "SELECT Kernel_Name, Counter_Name, avg(Counter_Value) GROUP BY ALL"
discard "$data/long"

make_input "$data/gzip/pmc_perf.csv.gz" gzip -c "$data/tenth/pmc_perf.csv"
cp "$data/tenth/sysinfo.csv" "$data/gzip/"
measure "report, the 10,000 dispatches gzipped" 3 - "$memchart" report "$data/gzip" -o "$data/report.html"
measure "gzip -dc of the same" 3 - gzip -dc "$data/gzip/pmc_perf.csv.gz"
