# shellcheck shell=bash disable=SC2154
# Nsight Compute profiles with as many metrics as `--set full` collects.

# nvidia_case LABEL RUNS FILE FORM LAUNCHES KERNELS
nvidia_case() {
    make_input "$data/$3" "$tools/make_nvidia" "$4" "$5" "$6" 1200
    measure "$1" "$2" "$data/$3" "$memchart" report "$data/$3" -o "$data/report.html"
    discard "$data/$3"
}

make_input "$data/small.ncu-rep" "$tools/make_nvidia" report 4 2 2300
measure "chart, .ncu-rep of 4 launches to SVG" 200 - \
    "$memchart" chart "$data/small.ncu-rep" -o "$data/chart.svg"

nvidia_case "report, .ncu-rep, 10,000 launches of 50 kernels" 3 large.ncu-rep report 10000 50
nvidia_case "report, Nsight Compute raw CSV, 20,000 launches" 3 raw.csv raw 20000 50
nvidia_case "report, Nsight Compute details CSV, 1.3 million rows" 3 details.csv details 1000 50
