# shellcheck shell=bash disable=SC2154,SC2034
# A GPGPU-Sim log in which every kernel has another name: the sample's settings, then its first
# report again and again, with the counts adding up.

simulator_log() {
    awk -v kernels="$1" '
        /pushing kernel/ { pushes++ }
        pushes == 0 { print }
        pushes == 1 { report[lines++] = $0 }
        END {
            for (kernel = 1; kernel <= kernels; kernel++) {
                print "GPGPU-Sim PTX: Kernel \047k" kernel "\047 : regs=8, lmem=0, smem=0, cmem=368"
                for (i = 0; i < lines; i++) {
                    $0 = report[i]
                    if (sub(/_Z4copyPfPKf/, "k" kernel) || /^gpu_/) print
                    else if (NF == 3 && $3 ~ /^[0-9]+$/) printf "%s = %.0f\n", $1, $3 * kernel
                }
            }
        }' samples/gpgpusim.log
}

simulated() {
    make_input "$data/simulator-$1.log" simulator_log "$1"
    subject=("$memchart" metrics "$data/simulator-$1.log" --top 1 -o "$data/top.json")
}

most=100000 measure_scaled "reading a simulator log of SIZE kernels" 2 20000 "" simulated
discard "$data"/simulator-*.log
