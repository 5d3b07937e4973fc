#include "analysis/findings.h"

#include "base/text.h"

struct mc_examiner {
    const mc_run *run;
};

mc_examiner *mc_examiner_new(mc_arena *arena, const mc_run *run) {
    mc_examiner *self = MC_NEW(arena, mc_examiner);
    self->run = run;
    return self;
}

mc_diagnosis mc_examine(mc_arena *arena, mc_examiner *examiner, const mc_kernel *kernel) {
    mc_diagnosis diagnosis = {0};
    double ratio = mc_kernel_value(examiner->run, kernel, "lds.conflicts_per_access");
    if (ratio >= 1) {
        MC_PUSH(arena, diagnosis.findings,
                (mc_finding){"bank-conflicts",
                             "waste",
                             "lds",
                             "Bank conflicts",
                             mc_format(arena, "Each access takes %.3g extra passes.", ratio),
                             "Pad or swizzle the tile.",
                             MC_UNKNOWN,
                             {0}});
    }
    return diagnosis;
}

const char *mc_finding_text(mc_arena *arena, const mc_finding *finding) {
    return mc_format(arena, "%s.%s%s", finding->headline, *finding->evidence ? " " : "",
                     finding->evidence);
}

const mc_finding *mc_doubt_about(const mc_diagnosis *diagnosis, size_t metric) {
    MC_EACH (const mc_finding, check, diagnosis->checks) {
        MC_EACH (const size_t, doubted, check->metrics) {
            if (*doubted == metric) {
                return check;
            }
        }
    }
    return NULL;
}
