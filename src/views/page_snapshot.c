#include "views/page_snapshot.h"

#include "base/gzip.h"
#include "base/json.h"
#include "base/units.h"
#include "ingest/report.h"
#include "run/snapshot.h"
#include "write/page/markup.h"

enum { EXACT_DIGITS = 17, ROUNDED_DIGITS = 7 };

/* What mail servers let through, less room for the page's styles and scripts. */
enum { PAGE_BYTES = 9750000, LEAST_ROOM = 2000000 };
enum { WHOLE_SHARE = 12 };

/* Every kernel is whole if that fits. If not, those with the most time stay whole in a twelfth of
 * the room, and the rest keep their means. */
typedef struct {
    mc_run run;           /* with an evaluator of its own, so that it can go on beside other work */
    size_t kernels, room; /* in compressed bytes */
    size_t *whole_sizes;  /* after each kernel, where all are whole; 0 once past the room */
    size_t whole;
    mc_str packed;
    mc_document *page;
    mc_page_limits limits;
    mc_job body;
    mc_arena *scratch;
    mc_crew *crew;
} packer;

static const char *remark(mc_arena *arena, size_t reduced) {
    return mc_format(
        arena,
        "To keep this report small, its snapshot has only the means of the %s with the "
        "least time, to 7 digits, without per-channel values and with ranks and GPUs "
        "taken together; `memchart metrics -o run.yaml` on the profile saves everything",
        mc_show_counted(arena, (double)reduced, "kernel", "kernels"));
}

static void add_json(mc_gzip *gzip, mc_arena *scratch, const mc_value *value, int digits,
                     const char *ending) {
    mc_text json = mc_text_new(scratch);
    mc_json_write_compact(&json, value, digits);
    mc_text_truncate(&json, json.size - 1);
    mc_text_add(&json, ending);
    mc_gzip_add(gzip, mc_text_str(&json));
}

/* Where every kernel is to be whole, it is empty if that outgrows `room`. */
static mc_str pack(mc_arena *arena, const packer *self, size_t whole, size_t room) {
    size_t reduced = self->kernels - whole;
    mc_gzip *gzip = mc_gzip_new(arena, reduced ? MC_GZIP_SMALL : MC_GZIP_FAST);
    add_json(gzip, arena,
             mc_snapshot_frame(arena, &self->run, reduced ? remark(arena, reduced) : NULL),
             EXACT_DIGITS, ",\"kernels\":[");
    for (size_t i = 0; i < self->kernels; i++) {
        mc_arena *scratch = mc_arena_child(arena);
        add_json(gzip, scratch,
                 mc_snapshot_kernel(scratch, &self->run, &self->run.kernels.items[i], i >= whole),
                 i < whole ? EXACT_DIGITS : ROUNDED_DIGITS,
                 i + 1 < self->kernels ? "},\n" : "}]}\n");
        mc_arena_free(scratch);
        if (!reduced && mc_gzip_size(gzip) > room) {
            return (mc_str){"", 0};
        }
        self->whole_sizes[i] = mc_gzip_size(gzip) + 1;
    }
    return mc_gzip_finish(gzip);
}

static void reduce(mc_arena *arena, packer *self) {
    self->whole = self->kernels > 1;
    while (self->whole + 1 < self->kernels && self->whole_sizes[self->whole] &&
           self->whole_sizes[self->whole] <= self->room / WHOLE_SHARE) {
        self->whole++;
    }
    self->packed = pack(arena, self, self->whole, self->room);
}

/* Whether the kernels need twice the room, going by a sample from all over the list. */
static bool is_hopeless(mc_arena *arena, const packer *self) {
    enum { SAMPLE = 32, LEAST_STRIDE = 16 };
    size_t stride = self->kernels / SAMPLE;
    mc_arena *scratch = mc_arena_child(arena);
    mc_gzip *gzip = mc_gzip_new(scratch, MC_GZIP_FAST);
    for (size_t i = 0; stride >= LEAST_STRIDE && i < SAMPLE; i++) {
        mc_arena *own = mc_arena_child(scratch);
        const mc_kernel *kernel = &self->run.kernels.items[i * stride + stride / 2];
        add_json(gzip, own, mc_snapshot_kernel(own, &self->run, kernel, false), EXACT_DIGITS, "}");
        mc_arena_free(own);
    }
    size_t size = mc_gzip_finish(gzip).size;
    mc_arena_free(scratch);
    return size * stride > 2 * self->room;
}

static bool pack_best(mc_arena *arena, void *context, mc_error *error) {
    (void)error;
    packer *self = context;
    self->run.evaluator = mc_evaluator_new(arena, self->run.catalog, &self->run.device);
    self->packed = pack(arena, self, self->kernels,
                        is_hopeless(arena, self) ? self->room / WHOLE_SHARE : self->room);
    if (!self->packed.size) {
        reduce(arena, self);
    }
    return true;
}

/* The room may have shrunk since. */
static void write_best(mc_arena *scratch, mc_document *page, packer *self) {
    if (self->whole == self->kernels && self->packed.size > self->room) {
        reduce(scratch, self);
    }
    if (self->whole < self->kernels) {
        mc_document_text(page, MC_NOTE, "%s.", remark(scratch, self->kernels - self->whole));
    }
    mc_page_payload(page, MC_SNAPSHOT_TAG, self->packed);
}

/* In compressed bytes, which grow by a third on the page. */
static size_t room_left(const packer *self) {
    size_t most = self->limits.bytes ? self->limits.bytes : PAGE_BYTES;
    return (most - MC_MIN(self->page->out.size, most - MC_MIN(most, LEAST_ROOM))) / 4 * 3;
}

static bool add_both(mc_arena *arena, void *context, mc_error *error) {
    packer *self = context;
    self->room = room_left(self);
    mc_ticket *packing = mc_crew_add(self->crew, (mc_job){pack_best, self->scratch, self});
    self->page->crew = self->limits.threads ? self->crew : NULL;
    return self->body.task(arena, self->body.context, error) &&
           mc_crew_await(self->crew, packing, error);
}

bool mc_page_with_snapshot(mc_document *document, const mc_run *run, mc_page_limits limits,
                           mc_job body, mc_error *error) {
    if (document->medium != MC_PAGE) {
        return body.task(body.arena, body.context, error);
    }
    mc_arena *scratch = mc_arena_child(document->arena);
    size_t kernels = run->kernels.count + run->omitted;
    packer self = {*run,
                   kernels,
                   .whole_sizes = MC_ARRAY(scratch, size_t, kernels),
                   .whole = kernels,
                   .page = document,
                   .limits = limits,
                   .body = body,
                   .scratch = scratch};
    bool done =
        mc_lead_crew(&self.crew, limits.threads, (mc_job){add_both, body.arena, &self}, error);
    document->crew = NULL;
    if (done) {
        self.room = room_left(&self);
        write_best(scratch, document, &self);
    }
    mc_arena_free(scratch);
    return done;
}
