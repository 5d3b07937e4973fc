#include "analysis/kernel_occupancy.h"

#include "base/text.h"

typedef struct {
    mc_arena *arena;
    const mc_run *run;
    const mc_kernel *kernel;
    const mc_occupancy_rules *rules;
    mc_block_needs needs;
    bool at_most;
    mc_strings notes;
} reading;

static void note(reading *read, const char *text) {
    MC_PUSH(read->arena, read->notes, text);
}

static const mc_part *longest_part(const mc_kernel *kernel) {
    const mc_part *longest = kernel->parts.items[0];
    double most = 0;
    MC_EACH (mc_part *, part, kernel->parts) {
        double each = 1;
        MC_EACH (const mc_replay, replay, (*part)->replays) {
            each = fmax(each, mc_replay_time(replay));
        }
        if (each * (*part)->dispatches > most) {
            most = each * (*part)->dispatches;
            longest = *part;
        }
    }
    return longest;
}

/* A mean over different launches is a launch that never ran. So this takes the shape with the most
 * time, and the largest needs of its dispatches. */
static void read_needs(reading *read, mc_evaluator *evaluator) {
    const mc_catalog *catalog = read->run->catalog;
    mc_arena *scratch = mc_arena_child(read->arena);
    if (!evaluator || read->kernel->parts.count > 1) {
        mc_part part = *longest_part(read->kernel);
        mc_part *parts[] = {&part};
        evaluator = evaluator ? evaluator : mc_evaluator_new(scratch, catalog, &read->run->device);
        mc_evaluator_use(evaluator,
                         mc_pool_scalar_counters(scratch, catalog, (mc_parts){parts, 1, 1}));
    }
    mc_evaluator_read_largest(evaluator, true);
    mc_block_needs *needs = &read->needs;
    const struct {
        const char *id;
        double *need;
    } fields[] = {
        {"kernel.block_size", &needs->threads},
        {"kernel.vgprs", &needs->registers},
        {"kernel.agprs", &needs->agprs},
        {"kernel.sgprs", &needs->sgprs},
        {"kernel.shared_bytes", &needs->shared_bytes},
        {"kernel.carveout_bytes", &needs->carveout_bytes},
        {"kernel.barriers", &needs->barriers},
    };
    bool mixed = false;
    for (size_t i = 0; i < MC_COUNT(fields); i++) {
        const double largest = 1e9;
        size_t metric = mc_find_metric(catalog, fields[i].id);
        double value = mc_evaluate_rule(evaluator, metric).value;
        double mean = read->kernel->values[metric].value;
        mixed |= fabs(value - mean) > 1e-3;
        value = round(mc_known(value) ? value : mean);
        *fields[i].need = value >= 0 && value <= largest ? value : MC_UNKNOWN;
    }
    mc_evaluator_read_largest(evaluator, false);
    mc_arena_free(scratch);
    if (mixed) {
        note(read, "The dispatches differ. This is the launch shape with the most time, at its "
                   "largest needs; --by name,launch or --by dispatch shows each.");
    }
}

static double blocks_with(const reading *read, mc_block_needs needs) {
    return mc_occupancy_of(read->rules, needs).blocks;
}

/* A sum beyond what one kind of register allows must include the other kind. */
static mc_block_needs with_all_registers(const reading *read, double total) {
    mc_block_needs needs = read->needs;
    needs.registers = fmin(total, read->rules->most_registers);
    needs.agprs = total - needs.registers;
    return needs;
}

static void mind_halved_registers(reading *read) {
    mc_block_needs doubled = with_all_registers(read, 2 * read->needs.registers);
    if (fmod(read->needs.registers, read->rules->register_granule) > 0) {
        note(read, mc_format(read->arena,
                             "The profile says %g VGPRs, which %s cannot allocate. Older profilers "
                             "report half there, so %g are counted.",
                             read->needs.registers, read->rules->arch, 2 * read->needs.registers));
        read->needs = doubled;
        return;
    }
    double blocks = blocks_with(read, doubled);
    if (blocks > 0 && blocks < blocks_with(read, read->needs)) {
        read->at_most = true;
        note(read, mc_format(read->arena,
                             "Older profilers report half of the VGPRs on %s. If this one did, the "
                             "answer is %g.",
                             read->rules->arch, blocks));
    }
}

static void mind_registers(reading *read) {
    const mc_occupancy_rules *rules = read->rules;
    mc_block_needs *needs = &read->needs;
    if (rules->agprs != MC_AGPRS_SAME_FILE) {
        needs->agprs = 0; /* where they have their own file, the column repeats the VGPRs */
        return;
    }
    /* The AGPR column is the allocation less the VGPR column, so only their sum is sure. */
    if (mc_known(needs->registers) &&
        fmax(needs->registers, needs->agprs) > rules->most_registers) {
        *needs = with_all_registers(read, needs->registers + fmax(needs->agprs, 0));
    }
    if (needs->agprs > 0 || !mc_known(needs->registers)) {
        return;
    }
    if (rules->profiled_registers_may_be_halved) {
        mind_halved_registers(read);
    } else if (!mc_known(needs->agprs) || fmod(needs->registers, rules->register_granule) > 0) {
        read->at_most = true;
        note(read, "The profile lacks the AGPRs, which share the VGPRs' file, so the limit of "
                   "VGPRs may be lower.");
    }
}

static void mind_lds(reading *read) {
    double granule = read->rules->profiled_shared_granule;
    double bytes = read->needs.shared_bytes;
    if (granule == 0) {
        return;
    }
    double instructions = mc_kernel_value(read->run, read->kernel, "inst.lds");
    if (bytes == 0 && instructions != 0) {
        read->at_most |= instructions > 0;
        note(read,
             mc_format(read->arena,
                       "%srocprofv3's CSV leaves out dynamic LDS, so \"unlimited\" may be false.",
                       instructions > 0 ? "The kernel runs LDS instructions, and " : ""));
    }
    mc_block_needs unrounded = read->needs;
    unrounded.shared_bytes = bytes - granule + 1;
    if (bytes > 0 && fmod(bytes, granule) == 0 &&
        blocks_with(read, unrounded) > blocks_with(read, read->needs)) {
        note(read, mc_format(read->arena,
                             "The profiler rounds LDS up to %g B. If the kernel asks for less, the "
                             "answer may be %g.",
                             granule, blocks_with(read, unrounded)));
    }
}

static void mind_assumptions(reading *read) {
    const mc_occupancy_rules *rules = read->rules;
    if (!mc_known(read->needs.registers) || !mc_known(read->needs.shared_bytes)) {
        note(read, "The profile lacks part of the launch, so a limit is unknown and the answer may "
                   "be lower.");
    }
    if (rules->has_modes) {
        note(read, mc_format(read->arena,
                             "A profile does not tell WGP mode from CU mode. This assumes %s mode "
                             "and a wave size of %g.",
                             rules->unit, rules->wave_size));
    }
    if (rules->carveouts.count && mc_known(read->needs.shared_bytes) &&
        !mc_known(read->needs.carveout_bytes)) {
        note(read, "The profile lacks the carve-out, so the largest is assumed; the driver often "
                   "picks less.");
    }
}

const mc_occupancy_rules *mc_kernel_rules(mc_arena *arena, const mc_run *run,
                                          const mc_kernel *kernel, int wave_size, const char *mode,
                                          mc_error *error) {
    const int wide_wave = 64;
    if (!run->device.arch && mc_family_setting(run->device.family, "simulated", NULL)) {
        return mc_simulator_rules(arena, mc_device_title(&run->device), run->device.figures, error);
    }
    if (!run->device.arch) {
        mc_error_set(error, "the profile does not name its GPU; name it with --device");
        return NULL;
    }
    const mc_occupancy_rules *rules =
        mc_occupancy_rules_load(arena, run->device.arch, wave_size, mode, error);
    bool runs_wide = mc_kernel_value(run, kernel, "kernel.wave_size") == wide_wave;
    return rules && rules->has_modes && runs_wide && wave_size == 0
               ? mc_occupancy_rules_load(arena, run->device.arch, wide_wave, mode, error)
               : rules;
}

bool mc_kernel_occupancy_under(mc_arena *arena, const mc_occupancy_rules *rules, const mc_run *run,
                               const mc_kernel *kernel, mc_evaluator *spare,
                               mc_kernel_occupancy *occupancy, mc_error *error) {
    reading read = {.arena = arena, .run = run, .kernel = kernel, .rules = rules};
    read_needs(&read, spare);
    const char *name = mc_kernel_heading(arena, kernel);
    if (!(read.needs.threads >= 1)) {
        return mc_fail(error,
                       "the profile lacks the block size of %.200s; give the launch with --arch, "
                       "--threads, --registers and --shared",
                       name);
    }
    mind_registers(&read);
    mind_lds(&read);
    mind_assumptions(&read);
    mc_occupancy result = mc_occupancy_of(rules, read.needs);
    result.at_most |= read.at_most;
    if (result.blocks == 0) {
        note(&read, mc_format(arena, "The kernel did run, so its GPU may be no %s; check --device.",
                              rules->arch));
    }
    *occupancy = (mc_kernel_occupancy){name, result, read.notes};
    return true;
}

bool mc_kernel_occupancy_of(mc_arena *arena, const mc_run *run, const mc_kernel *kernel,
                            mc_kernel_occupancy *occupancy, mc_error *error) {
    const mc_occupancy_rules *rules = mc_kernel_rules(arena, run, kernel, 0, NULL, error);
    return rules && mc_kernel_occupancy_under(arena, rules, run, kernel, NULL, occupancy, error);
}
