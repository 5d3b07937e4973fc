#include "base/os/heap.h"
#include "cli/program.h"

#include <signal.h>

int main(int argc, char **argv) {
    /* A closed pipe or a file-size limit then shows as a failed write, with a message. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    mc_prepare_heap();
    return cli_run_program(argc - 1, argv + 1);
}
