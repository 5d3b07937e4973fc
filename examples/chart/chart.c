/* Prints each kernel's L2 hit rate, and draws the longest-running kernel. */
#include <memchart.h>
#include <stdio.h>

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("usage: chart PROFILE CHART.svg\n", stderr);
        return 2;
    }
    memchart_error error;
    memchart_run *run = memchart_open((const char *[]){argv[1], NULL}, NULL, &error);
    if (!run) {
        fprintf(stderr, "%s\n", error.message);
        return 2;
    }
    for (size_t kernel = 0; kernel < memchart_kernel_count(run); kernel++) {
        double hit_rate;
        if (memchart_metric(run, kernel, "l2.hit_rate", &hit_rate) > MEMCHART_NO_VALUE) {
            printf("%5.1f %%  %s\n", hit_rate, memchart_kernel_name(run, kernel));
        }
    }
    int status = memchart_write_chart(run, 0, argv[2], (const char *[]){"size=page", NULL}, &error);
    if (status != 0) {
        fprintf(stderr, "%s\n", error.message);
    }
    memchart_close(run);
    return status == 0 ? 0 : 2;
}
