#include "output/page_snapshot.h"

#include "base/base64.h"
#include "base/gzip.h"
#include "base/json.h"
#include "derive/snapshot.h"
#include "ingest/report.h"

enum { EXACT_DIGITS = 17, ROUNDED_DIGITS = 7 };

/* The kernels with the most time are whole; the rest keep less. */
typedef struct {
    size_t whole;
    mc_snapshot_detail rest;
} plan;

typedef struct {
    const mc_run *run;
    size_t kernels, room; /* in compressed bytes */
    size_t *whole_sizes;  /* after each kernel, where all are whole; 0 once past the room */
} packer;

static const char *remark(mc_arena *arena, const packer *self, plan chosen) {
    if (chosen.whole == self->kernels) {
        return NULL;
    }
    return mc_format(
        arena,
        "To keep this report small, its snapshot leaves out the per-channel values of the %s with "
        "the least time%s; `memchart metrics -o run.yaml` on the profile saves everything",
        mc_show_counted(arena, (double)(self->kernels - chosen.whole), "kernel", "kernels"),
        chosen.rest == MC_KEEP_MEANS
            ? ", and keeps their counters to 7 digits and without their spread"
            : "");
}

static void add_json(mc_gzip *gzip, mc_arena *scratch, const mc_value *value, int digits,
                     const char *ending) {
    mc_text json = mc_text_new(scratch);
    mc_json_write_compact(&json, value, digits);
    mc_text_truncate(&json, json.size - 1);
    mc_text_add(&json, ending);
    mc_gzip_add(gzip, mc_text_str(&json));
}

/* Empty if it outgrows `room`. */
static mc_str pack(mc_arena *arena, const packer *self, plan chosen, size_t room) {
    mc_gzip *gzip =
        mc_gzip_new(arena, chosen.whole == self->kernels ? MC_GZIP_FAST : MC_GZIP_SMALL);
    add_json(gzip, arena, mc_snapshot_frame(arena, self->run, remark(arena, self, chosen)),
             EXACT_DIGITS, ",\"kernels\":[");
    for (size_t i = 0; i < self->kernels; i++) {
        mc_arena *scratch = mc_arena_child(arena);
        mc_snapshot_detail detail = i < chosen.whole ? MC_KEEP_ALL : chosen.rest;
        add_json(gzip, scratch,
                 mc_snapshot_kernel(scratch, self->run, &self->run->kernels.items[i], detail),
                 detail == MC_KEEP_MEANS ? ROUNDED_DIGITS : EXACT_DIGITS,
                 i + 1 < self->kernels ? "},\n" : "}]}\n");
        mc_arena_free(scratch);
        if (mc_gzip_size(gzip) > room) {
            return (mc_str){"", 0};
        }
        if (chosen.whole == self->kernels) {
            self->whole_sizes[i] = mc_gzip_size(gzip) + 1;
        }
    }
    mc_str packed = mc_gzip_finish(gzip);
    return packed.size <= room ? packed : (mc_str){"", 0};
}

/* How many kernels fit whole into `room`. zlib holds some bytes back, so it errs towards more. */
static size_t whole_within(const packer *self, size_t room) {
    size_t count = 0;
    while (count + 1 < self->kernels && self->whole_sizes[count] &&
           self->whole_sizes[count] <= room) {
        count++;
    }
    return count;
}

static mc_str pack_best(mc_arena *arena, const packer *self, plan *chosen) {
    *chosen = (plan){self->kernels, MC_KEEP_ALL};
    mc_str packed = pack(arena, self, *chosen, self->room);
    if (packed.size) {
        return packed;
    }
    const plan fallbacks[] = {{whole_within(self, self->room / 2), MC_KEEP_SCALARS},
                              {whole_within(self, self->room / 8), MC_KEEP_SCALARS},
                              {whole_within(self, self->room / 8), MC_KEEP_MEANS},
                              {1, MC_KEEP_MEANS}};
    for (size_t i = 0; !packed.size; i++) {
        *chosen = fallbacks[i];
        packed = pack(arena, self, *chosen, i + 1 < MC_COUNT(fallbacks) ? self->room : SIZE_MAX);
    }
    return packed;
}

void mc_page_snapshot_within(const mc_page *page, const mc_run *run, size_t room) {
    enum { LINE_BYTES = 4000 };
    mc_arena *scratch = mc_arena_child(page->out->arena);
    size_t kernels = run->kernels.count + run->omitted;
    packer self = {run, kernels, room / 4 * 3, MC_ARRAY(scratch, size_t, kernels)};
    plan chosen;
    mc_str encoded = mc_base64_encode(scratch, pack_best(scratch, &self, &chosen));
    const char *left_out = remark(scratch, &self, chosen);
    if (left_out) {
        mc_page_element(page, "p class=\"note\"", mc_format(scratch, "%s.", left_out));
    }
    mc_text_add(page->out, MC_SNAPSHOT_TAG "\n");
    for (size_t at = 0; at < encoded.size; at += LINE_BYTES) {
        mc_text_add_str(page->out,
                        (mc_str){encoded.data + at, MC_MIN(LINE_BYTES, encoded.size - at)});
        mc_text_add_char(page->out, '\n');
    }
    mc_text_add(page->out, "</script>\n");
    mc_arena_free(scratch);
}

void mc_page_snapshot(const mc_page *page, const mc_run *run) {
    /* What mail servers let through, less room for the page's end. */
    const size_t page_bytes = 9800000;
    const size_t least_room = 2000000;
    mc_page_snapshot_within(page, run,
                            page_bytes - MC_MIN(page->out->size, page_bytes - least_room));
}
