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
    &mc_report_reader,     &mc_run_document_reader,   &mc_run_table_reader,
    &mc_amd_rocpd_reader,  &mc_gpgpusim_reader,       &mc_amd_table_reader,
    &mc_amd_agents_reader, &mc_amd_by_product_reader, &mc_amd_saved_table_reader,
    &mc_nvidia_reader,
};

typedef struct {
    mc_ingest *ingest;
    size_t profiles;          /* read from the current input */
    mc_strings summaries;     /* put off, within the current folder input */
    mc_names seen;            /* the folders' ids */
    mc_strings *nvidia_files; /* put off until all are known: some may be exports of others */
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

static bool read_with(walk *self, const mc_reader *reader, mc_input *input, mc_error *error) {
    self->profiles++;
    if (input->path) {
        MC_PUSH(self->ingest->arena, self->ingest->files_read, input->path);
    }
    if (reader == &mc_nvidia_reader && input->path && mc_is_file(input->path)) {
        MC_PUSH(self->ingest->arena, *self->nvidia_files, input->path);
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
        MC_PUSH(self->ingest->arena, self->summaries, path);
    } else if (reader) {
        done = read_with(self, reader, &input, error);
    } else if (done && named) {
        done = refuse_unknown(&input, error);
    }
    mc_arena_free(scratch);
    return done;
}

static bool is_second_visit(walk *self, const char *folder) {
    mc_file_id id = mc_file_id_of(folder);
    size_t known = self->seen.list.count;
    return mc_names_add(self->ingest->arena, &self->seen, (mc_str){(const char *)&id, sizeof id}) <
           known;
}

/* The same profile in two forms would pass for two ranks. */
static bool is_second_form(mc_arena *arena, const char *path) {
    static const struct {
        const char *ending, *preferred;
    } forms[] = {{".gz", ""}, {"results.db", "counter_collection.csv"}};
    for (size_t i = 0; i < MC_COUNT(forms); i++) {
        mc_str stem = mc_str_of(path);
        if (mc_str_drop_suffix(&stem, forms[i].ending)) {
            return mc_is_file(
                mc_format(arena, "%s%s", mc_str_copy(arena, stem), forms[i].preferred));
        }
    }
    return false;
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
        self->profiles++;
        return mc_amd_read_workload(self->ingest, folder, paths, error);
    }
    MC_EACH (const char *, path, paths) {
        if (mc_is_folder(*path) ? !read_folder(self, *path, depth + 1, error)
                                : mc_is_file(*path) && !is_second_form(arena, *path) &&
                                      !read_file(self, *path, false, error)) {
            return false;
        }
    }
    return true;
}

static bool read_input(mc_ingest *ingest, const char *path, mc_strings *nvidia_files,
                       mc_error *error) {
    walk self = {.ingest = ingest, .nvidia_files = nvidia_files};
    if (!mc_is_folder(path)) {
        return read_file(&self, path, true, error);
    }
    if (!read_folder(&self, path, 0, error)) {
        return false;
    }
    if (self.profiles) {
        return true;
    }
    MC_EACH (const char *, summary, self.summaries) {
        if (!read_file(&self, *summary, true, error)) {
            return false;
        }
    }
    return self.profiles || mc_fail(error,
                                    "%s: no profile in this folder; give the one that the profiler "
                                    "wrote (docs/inputs.md lists the formats)",
                                    path);
}

static int compare_paths(const void *a, const void *b) {
    return mc_natural_order(*(const char *const *)a, *(const char *const *)b);
}

bool mc_ingest_inputs(mc_ingest *ingest, mc_strings paths, mc_error *error) {
    /* Ranks follow the natural order of their files, whatever order a shell gave them in. */
    paths.items = mc_duplicate(ingest->arena, paths.items, paths.count, sizeof *paths.items);
    MC_SORT(paths, compare_paths);
    mc_strings nvidia_files = {0};
    MC_EACH (const char *, path, paths) {
        if (!read_input(ingest, *path, &nvidia_files, error)) {
            return false;
        }
    }
    return mc_nvidia_read_files(ingest, nvidia_files, error) && mc_amd_borrow_times(ingest, error);
}
