/* Walks the user's files and folders, and hands each file to the reader that recognises it. */
#include "base/file.h"
#include "base/limits.h"
#include "ingest/amd/amd.h"
#include "ingest/csv/table.h"
#include "ingest/gpgpusim/gpgpusim.h"
#include "ingest/nvidia/nvidia.h"
#include "ingest/report.h"
#include "ingest/run_document.h"

static const mc_reader *const readers[] = {
    &mc_report_reader,      &mc_run_document_reader,   &mc_run_table_reader,
    &mc_amd_rocpd_reader,   &mc_gpgpusim_reader,       &mc_amd_table_reader,
    &mc_amd_agents_reader,  &mc_amd_by_product_reader, &mc_amd_saved_table_reader,
    &mc_amd_machine_reader, &mc_nvidia_reader,
};

typedef struct {
    const char *path;
    const mc_reader *reader;
} summary;

typedef struct {
    mc_ingest *ingest;
    size_t profiles;            /* met in the current input */
    MC_LIST(summary) summaries; /* put off, within the current folder input */
    mc_names seen;              /* the ids of the files and folders that were read */
    mc_strings nvidia_files;    /* put off until all are known: some may be exports of others */
} walk;

static const mc_reader *reader_for(const mc_input *input) {
    for (size_t i = 0; i < MC_COUNT(readers); i++) {
        if (readers[i]->recognises(input)) {
            return readers[i];
        }
    }
    return NULL;
}

static bool refuse_unknown(const mc_input *input, mc_error *error) {
    static const struct {
        const char *present, *needed;
    } near_misses[] = {
        {"Dispatch_ID|Counter_Name|Grid_Size|grd|KernelName",
         "Kernel_Name and Dispatch_ID, or KernelName and Index"},
        {"kernel|metric,metric|value", "kernel, metric and value"},
    };
    for (size_t i = 0; i < MC_COUNT(near_misses); i++) {
        if (mc_csv_has_header(input, near_misses[i].present)) {
            return mc_fail(error, "%s: the table lacks a column; it needs %s", input->name,
                           near_misses[i].needed);
        }
    }
    bool is_blank = !mc_str_trim(input->head).size;
    if (is_blank && mc_stream_peek(input->stream, input->head.size + 1).size > input->head.size) {
        return mc_fail(error, "%s: its first %zu KiB are blank; remove the blank lines",
                       input->name, input->head.size / 1024);
    }
    if (is_blank) {
        return mc_fail(error,
                       "%s: the file is empty; check that the profiler finished, and run it again",
                       input->name);
    }
    return mc_fail(error,
                   "%s: this is not a profile that memchart knows; give the profiler's counter "
                   "file or its output folder (docs/inputs.md lists the formats)",
                   input->name);
}

static bool is_second_visit(walk *self, const char *path) {
    mc_file_id id = mc_file_id_of(path);
    size_t known = self->seen.list.count;
    return mc_names_add(self->ingest->arena, &self->seen, (mc_str){(const char *)&id, sizeof id}) <
           known;
}

static void warn_of_second_visit(const walk *self, const char *path) {
    mc_str name = mc_str_of(path);
    mc_str_drop_suffix(&name, "/");
    mc_ingest_warn(self->ingest, mc_format(self->ingest->arena,
                                           "%s is among the inputs more than once, and counts once",
                                           mc_path_name(mc_str_copy(self->ingest->arena, name))));
}

static bool read_with(walk *self, const mc_reader *reader, mc_input *input, mc_error *error) {
    self->profiles++;
    if (input->path && mc_is_file(input->path) && is_second_visit(self, input->path)) {
        warn_of_second_visit(self, input->path);
        return true;
    }
    if (input->path) {
        MC_PUSH(self->ingest->arena, self->ingest->files_read, input->path);
    }
    if (reader == &mc_nvidia_reader && input->path && mc_is_file(input->path)) {
        MC_PUSH(self->ingest->arena, self->nvidia_files, input->path);
        return true;
    }
    if (!reader->read(input, error) || !mc_stream_check(input->stream, error)) {
        return false;
    }
    if (mc_stream_was_cut_off(input->stream)) {
        mc_ingest_cut_off(self->ingest, input->name);
    }
    return true;
}

/* A file that the user named must be a profile; one found in a folder need not be. */
static bool read_file(walk *self, const char *path, bool named, mc_error *error) {
    mc_arena *scratch = mc_arena_child(self->ingest->arena);
    mc_input input;
    bool done = mc_input_open(&input, scratch, self->ingest, path, error);
    const mc_reader *reader = done ? reader_for(&input) : NULL;
    if (!done && !named) {
        mc_ingest_warn(
            self->ingest,
            mc_format(scratch,
                      "%s could not be read and was left out; name it as the input to see why",
                      mc_path_name(path)));
        self->ingest->cut_off = true; /* it may have held a rank or a pass */
        done = true;
    } else if (reader && reader->is_summary && !named) {
        MC_PUSH(self->ingest->arena, self->summaries, (summary){path, reader});
    } else if (reader) {
        done = read_with(self, reader, &input, error);
    } else if (done && named) {
        done = refuse_unknown(&input, error);
    }
    mc_arena_free(scratch);
    return done;
}

/* The same profile in two forms would pass for two ranks. NULL if it has no better one. */
static const char *preferred_form(mc_arena *arena, const char *path) {
    static const struct {
        const char *ending, *preferred;
    } forms[] = {{".gz", ""}, {"results.db", "counter_collection.csv"}};
    for (size_t i = 0; i < MC_COUNT(forms); i++) {
        mc_str stem = mc_str_of(path);
        if (mc_str_drop_suffix(&stem, forms[i].ending)) {
            const char *other =
                mc_format(arena, "%s%s", mc_str_copy(arena, stem), forms[i].preferred);
            return mc_is_file(other) ? other : NULL;
        }
    }
    return NULL;
}

static bool was_read(const walk *self, const char *path) {
    mc_file_id id = mc_file_id_of(path);
    return mc_names_find(&self->seen, (mc_str){(const char *)&id, sizeof id}) != MC_NONE;
}

static bool read_workload(walk *self, const char *folder, mc_strings paths, mc_error *error) {
    size_t first = self->ingest->files_read.count;
    bool done = mc_amd_read_workload(self->ingest, folder, paths, error);
    for (size_t i = first; i < self->ingest->files_read.count; i++) {
        is_second_visit(self, self->ingest->files_read.items[i]);
    }
    self->profiles++;
    return done;
}

static bool read_folder(walk *self, const char *folder, int depth, mc_error *error) {
    mc_arena *arena = self->ingest->arena;
    mc_strings paths;
    if (depth > MC_MAX_FOLDER_DEPTH) {
        mc_ingest_warn(
            self->ingest,
            mc_format(
                arena,
                "folders more than %d levels down were left out; name one as an input to read it",
                MC_MAX_FOLDER_DEPTH));
        return true;
    }
    if (is_second_visit(self, folder)) {
        return true;
    }
    if (!mc_list_folder(arena, folder, &paths, error)) {
        return false;
    }
    if (mc_amd_is_workload(arena, paths)) {
        return read_workload(self, folder, paths, error);
    }
    MC_EACH (const char *, path, paths) {
        if (mc_is_folder(*path) ? !read_folder(self, *path, depth + 1, error)
                                : mc_is_file(*path) && !preferred_form(arena, *path) &&
                                      !read_file(self, *path, false, error)) {
            return false;
        }
    }
    return true;
}

static bool holds_summary_of(const walk *self, const mc_reader *reader) {
    MC_EACH (const summary, each, self->summaries) {
        if (each->reader == reader) {
            return true;
        }
    }
    return false;
}

/* People save reports and tables beside the snapshots that they were made from. */
static bool read_summaries(walk *self, mc_error *error) {
    bool has_documents = holds_summary_of(self, &mc_run_document_reader);
    MC_EACH (const summary, each, self->summaries) {
        bool is_derived = has_documents && (each->reader == &mc_report_reader ||
                                            each->reader == &mc_run_table_reader);
        if (is_derived && each->reader == &mc_run_table_reader) {
            mc_ingest_warn(self->ingest,
                           mc_format(self->ingest->arena,
                                     "%s was left out, as it may repeat the run documents beside "
                                     "it; name it as an input to read it",
                                     mc_path_name(each->path)));
        }
        if (!is_derived && !read_file(self, each->path, true, error)) {
            return false;
        }
    }
    return true;
}

static bool read_input(walk *self, const char *path, mc_error *error) {
    self->profiles = self->summaries.count = 0;
    if (!mc_is_folder(path)) {
        const char *preferred = preferred_form(self->ingest->arena, path);
        return (preferred && was_read(self, preferred)) || read_file(self, path, true, error);
    }
    if (was_read(self, path)) {
        warn_of_second_visit(self, path);
        return true;
    }
    if (!read_folder(self, path, 0, error) || (!self->profiles && !read_summaries(self, error))) {
        return false;
    }
    return self->profiles ||
           mc_fail(error,
                   "%s: no profile in this folder; give the one that the profiler "
                   "wrote (docs/inputs.md lists the formats)",
                   path);
}

/* The leading paths that share a folder. */
static mc_strings neighbours(mc_arena *arena, const char **paths, size_t count) {
    const char *folder = mc_path_folder(arena, paths[0]);
    size_t size = 1;
    while (size < count && mc_equal(mc_path_folder(arena, paths[size]), folder)) {
        size++;
    }
    return (mc_strings){paths, size, size};
}

/* A shell's wildcard gives the files of a workload one by one, and several hold the same. */
static bool read_neighbours(walk *self, mc_strings paths, mc_error *error) {
    mc_arena *arena = self->ingest->arena;
    const char *folder = mc_path_folder(arena, paths.items[0]);
    if (mc_amd_is_whole_workload(arena, paths) && !is_second_visit(self, folder)) {
        return read_workload(self, folder, paths, error);
    }
    MC_EACH (const char *, path, paths) {
        if (!read_input(self, *path, error)) {
            return false;
        }
    }
    return true;
}

bool mc_ingest_inputs(mc_ingest *ingest, mc_strings paths, mc_error *error) {
    /* Ranks follow the natural order of their files, whatever order a shell gave them in. */
    paths.items = mc_duplicate(ingest->arena, paths.items, paths.count, sizeof *paths.items);
    mc_sort_naturally(paths);
    walk self = {.ingest = ingest};
    for (size_t at = 0; at < paths.count;) {
        mc_strings group = neighbours(ingest->arena, paths.items + at, paths.count - at);
        if (!read_neighbours(&self, group, error)) {
            return false;
        }
        at += group.count;
    }
    return mc_nvidia_read_files(ingest, self.nvidia_files, error) &&
           mc_amd_borrow_times(ingest, error);
}
