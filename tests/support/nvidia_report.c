#include "support/nvidia_report.h"

#include "base/number.h"
#include "support/nvidia_launch.h"

static void add_varint(mc_text *message, uint64_t value) {
    for (; value >= 0x80; value >>= 7) {
        mc_text_add_char(message, (char)(value | 0x80));
    }
    mc_text_add_char(message, (char)value);
}

static void add_number(mc_text *message, unsigned field, uint64_t value) {
    add_varint(message, field << 3);
    add_varint(message, value);
}

static void add_bytes(mc_text *message, unsigned field, mc_str content) {
    add_varint(message, field << 3 | 2);
    add_varint(message, content.size);
    mc_text_add_str(message, content);
}

static void add_fixed(mc_text *message, uint64_t bits, size_t size) {
    for (size_t i = 0; i < size; i++) {
        mc_text_add_char(message, (char)(bits >> (8 * i)));
    }
}

static void add_frame(mc_text *file, mc_str message) {
    add_fixed(file, message.size, 4);
    mc_text_add_str(file, message);
}

static void add_value(mc_text *message, unsigned field, double value) {
    mc_text inner = mc_text_new(message->arena);
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    if (value == floor(value)) {
        add_number(&inner, 5, (uint64_t)value);
    } else {
        add_varint(&inner, 3 << 3 | 1);
        add_fixed(&inner, bits, sizeof bits);
    }
    add_bytes(message, field, mc_text_str(&inner));
}

/* What a report with code has besides. Loads are at 0x100, the tile's accesses at 0x180, and stores
 * at 0x200, four of each. */
static const char *const code_metrics[] = {
    "inst_executed",
    "thread_inst_executed_true",
    "memory_type",
    "memory_access_type",
    "memory_access_size_type",
    "memory_l2_theoretical_sectors_global",
    "memory_l2_theoretical_sectors_global_ideal",
    "smsp__pcsamp_sample_count",
    "smsp__pcsamp_warps_issue_stalled_long_scoreboard",
    "smsp__pcsamp_warps_issue_stalled_mio_throttle",
    "smsp__pcsamp_warps_issue_stalled_mio_throttle_not_issued"};

static const char source_text[] =
    "#include \"tile.h\"\n\n"
    "template <int TILE>\n"
    "__global__ void transpose(float *out, const float *in, int n) {\n"
    "    __shared__ float tile[TILE][TILE];\n"
    "    int x = blockIdx.x * TILE + threadIdx.x;\n"
    "    int y = blockIdx.y * TILE + threadIdx.y;\n"
    "    for (int i = 0; i < TILE; i += 8) {\n"
    "        float value = in[(y + i) * n + x];\n"
    "        tile[threadIdx.y + i][threadIdx.x] = value;\n"
    "    }\n"
    "    __syncthreads();\n"
    "    // Each warp reads a column: <tile> & `out` | 100% of one bank_0\n"
    "    for (int i = 0; i < TILE; i += 8) {\n"
    "        float value = tile[threadIdx.x][threadIdx.y + i];\n"
    "        store_transposed<TILE>(out, n, i, value);\n"
    "    }\n"
    "}\n";

static double code_value(const ncu_profile *profile, size_t which, size_t offset, size_t launch) {
    size_t group = offset / 0x40;
    bool is_global = group == 4 || group == 8;
    bool is_shared = group == 6 || group == 7;
    double waits = offset == 0x180 ? 900 + 200 * (double)(launch % 2) : 0;
    double throttled = group == 7 && !profile->is_padded ? 700 : is_shared ? 20 : 0;
    const double values[] = {WARPS,
                             WARPS * 32,
                             is_global * 4 + is_shared * 16,
                             (group == 4 || group == 7) * 2 + (group == 6 || group == 8) * 4,
                             (is_global || is_shared) * 32,
                             is_global * WARPS * 4,
                             is_global * WARPS * 4,
                             waits + throttled,
                             waits,
                             throttled,
                             2 * waits};
    return values[which];
}

/* The last of a metric counts, so these come after the plain ones. */
static void add_code_metrics(mc_text *result, const ncu_profile *profile, size_t first_name,
                             size_t launch) {
    mc_text block = mc_text_new(result->arena);
    add_number(&block, 1, 32);
    add_number(&block, 2, 8);
    add_number(&block, 3, 1);
    add_bytes(result, 5, mc_str_of(NCU_SYMBOL));
    add_bytes(result, 11, mc_text_str(&block));
    add_bytes(result, 15, mc_str_of("\x08\x2a"));
    for (size_t i = 0; i < MC_COUNT(code_metrics); i++) {
        mc_text entry = mc_text_new(result->arena);
        add_number(&entry, 1, first_name + i);
        for (size_t offset = 0; offset < 0x240; offset += 0x10) {
            mc_text instance = mc_text_new(result->arena);
            add_value(&instance, 1, (double)(CODE_START + offset));
            add_value(&instance, 2, code_value(profile, i, offset, launch));
            add_bytes(&entry, 3, mc_text_str(&instance));
        }
        add_bytes(result, 13, mc_text_str(&entry));
    }
}

static mc_str module_of(mc_arena *arena, const ncu_profile *profile) {
    mc_text entry = mc_text_new(arena);
    mc_text files = mc_text_new(arena);
    mc_text file = mc_text_new(arena);
    add_bytes(&file, 1, mc_str_of(NCU_FOLDER "/transpose.cu"));
    add_bytes(&file, 2, mc_str_of(source_text));
    add_bytes(&files, 1, mc_text_str(&file));
    add_number(&entry, 1, 0x2a);
    add_bytes(&entry, 4, profile->cubin);
    add_bytes(&entry, 8, mc_text_str(&files));
    mc_text functions = mc_text_new(arena);
    for (unsigned i = 0; profile->stores_by_call && i < 2; i++) {
        mc_text function = mc_text_new(arena);
        add_bytes(&function, 1, mc_str_of(i ? "other" : NCU_SYMBOL));
        add_number(&function, 2, CODE_START + 0x200 * i);
        add_number(&function, 3, 2 - i);
        add_bytes(&functions, 1, mc_text_str(&function));
    }
    if (functions.size) {
        add_bytes(&entry, 9, mc_text_str(&functions));
    }
    return mc_text_str(&entry);
}

static mc_str result_of(mc_arena *arena, const ncu_profile *profile, size_t launch, metrics all) {
    mc_text result = mc_text_new(arena);
    add_bytes(&result, 7, mc_str_of(ncu_kernel_of(arena, profile, launch)));
    /* Real reports can hold an earlier duration too, which does not count. */
    mc_text stale = mc_text_new(arena);
    add_number(&stale, 1, INSTANCED_METRICS);
    add_value(&stale, 2, 1);
    add_bytes(&result, 13, mc_text_str(&stale));
    for (size_t i = 0; i <= all.count; i++) {
        mc_text entry = mc_text_new(arena);
        add_number(&entry, 1, i);
        if (i < all.count) {
            add_value(&entry, 2, all.items[i].value);
        } else {
            mc_text name = mc_text_new(arena);
            add_bytes(&name, 1, mc_str_of(NCU_DEVICE));
            add_bytes(&entry, 2, mc_text_str(&name));
        }
        for (size_t instruction = 0; i < INSTANCED_METRICS && instruction < (size_t)2 * UNROLLED;
             instruction++) {
            mc_text instance = mc_text_new(arena);
            add_value(&instance, 1, (double)ncu_address_of(instruction));
            add_value(&instance, 2, (double)ncu_instance_of(profile, i, instruction));
            add_bytes(&entry, 3, mc_text_str(&instance));
        }
        add_bytes(&result, 13, mc_text_str(&entry));
    }
    if (profile->cubin.size) {
        add_code_metrics(&result, profile, all.count + 1, launch);
    }
    return mc_text_str(&result);
}

static void add_block(mc_text *file, mc_text *header, const ncu_profile *profile, mc_str payload) {
    mc_text process = mc_text_new(header->arena);
    add_number(&process, 1, ncu_process_of(profile));
    add_bytes(&process, 2, mc_str_of("made-up-host"));
    add_number(header, 5, payload.size);
    add_bytes(header, 6, mc_text_str(&process));
    add_frame(file, mc_text_str(header));
    mc_text_add_str(file, payload);
}

/* Another thread has a range open too. */
static void add_ranges(mc_text *result, const char *inner) {
    mc_arena *arena = result->arena;
    const char *const stacks[][2] = {{"step", inner}, {"loader", "read"}};
    mc_text state = mc_text_new(arena);
    for (size_t id = 0; id < MC_COUNT(stacks); id++) {
        mc_text domain = mc_text_new(arena);
        mc_text thread = mc_text_new(arena);
        for (size_t i = 0; i < 2; i++) {
            mc_text range = mc_text_new(arena);
            add_bytes(&range, 1, mc_str_of(stacks[id][i]));
            add_bytes(&domain, 3, mc_text_str(&range));
        }
        add_number(&thread, 1, 77 + id);
        add_bytes(&thread, 2, mc_text_str(&domain));
        add_bytes(&state, 2, mc_text_str(&thread));
    }
    add_number(result, 1, 77);
    add_bytes(result, 21, mc_text_str(&state));
}

void ncu_add_report_launch(mc_arena *arena, mc_text *file, const ncu_profile *profile,
                           size_t launch) {
    metrics all = ncu_metrics_of(arena, profile, launch);
    mc_text header = mc_text_new(arena);
    mc_text payload = mc_text_new(arena);
    mc_text names = mc_text_new(arena);
    for (size_t i = 0; !launch && i < all.count; i++) {
        add_bytes(&names, 1, mc_str_of(all.items[i].name));
    }
    if (!launch) {
        add_frame(&payload, profile->cubin.size ? module_of(arena, profile)
                                                : mc_str_of("made-up source code"));
    }
    mc_text result = mc_text_new(arena);
    mc_text_add_str(&result, result_of(arena, profile, launch, all));
    if (profile->has_ranges && launch % 3 < 2) {
        add_ranges(&result, launch % 3 ? "b" : "a");
    }
    add_frame(&payload, mc_text_str(&result));
    add_number(&header, 1, !launch);
    add_number(&header, 2, 1);
    add_bytes(&header, 4, mc_text_str(&names));
    add_block(file, &header, profile, mc_text_str(&payload));
}

void ncu_add_report_start(mc_text *file) {
    mc_text_add_str(file, (mc_str){"NVR", 4});
    add_frame(file, mc_str_of("\x08\x07"));
}

/* As in real reports, the last block names a metric of the results before it. */
void ncu_add_end(mc_text *file, const ncu_profile *profile) {
    if (profile->form == NCU_REPORT) {
        mc_text names = mc_text_new(file->arena);
        mc_text header = mc_text_new(file->arena);
        add_bytes(&names, 1, mc_str_of("device__attribute_display_name"));
        for (size_t i = 0; profile->cubin.size && i < MC_COUNT(code_metrics); i++) {
            add_bytes(&names, 1, mc_str_of(code_metrics[i]));
        }
        add_bytes(&header, 4, mc_text_str(&names));
        add_block(file, &header, profile, mc_str_of(""));
    }
}
