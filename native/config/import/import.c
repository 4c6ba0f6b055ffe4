#include "nkb/import.h"

#include <string.h>

#include "detect_format.h"
#include "list.h"
#include "names.h"
#include "quote.h"
#include "utf8.h"

enum {
    MAX_PREFIX = 64
};

typedef struct importer {
    const nkb_import_job *job;
    const char *subject; /* the folder or the file */
    source_import import;
    nkb_buffer *messages;
} importer;

static const char *last_part(const char *path) {
    const char *name = path;
    for (; *path; path++) {
        name = *path == '/' || *path == '\\' ? path + 1 : name;
    }
    return name;
}

source_node *nkb_source_sibling(const source_import *import, const char *name) {
    for (size_t i = 0; i < import->file_count; i++) {
        if (strcmp(import->files[i].name, name) == 0) {
            return import->files[i].root;
        }
    }
    return NULL;
}

/* A file that is not YAML is skipped only in a folder, and only if it is plainly another program's. */
static bool may_be_importable(const importer *in, const source_file *file) {
    bool has_known_name = strcmp(file->name, "windspigot.yml") == 0;
    for (size_t i = 0; nkb_source_formats[i]; i++) {
        has_known_name |= nkb_source_formats[i]->file_name && strcmp(file->name, nkb_source_formats[i]->file_name) == 0;
    }
    return has_known_name || !in->job->folder;
}

/* Lines that happen to be YAML are still read as text: YAML would join them, or keep only the last of two lists. */
static bool has_sections(const source_node *node) {
    bool has = false;
    for (const source_node *child = nkb_source_first(node); child && !has; child = child->next) {
        has = (nkb_source_is_section(child) && child->first && (*child->key || child->first->next)) ||
              has_sections(child);
    }
    return has;
}

/* False if the file is meant to be YAML, so that its syntax errors are reported. */
static bool open_as_text(const importer *in, source_file *file, const nkb_import_file *given) {
    nkb_text_lists *lists = nkb_pool_take(in->import.result.pool, 1, sizeof *lists);
    if (!lists) {
        return false;
    }
    *lists = nkb_read_text_lists(file, given->bytes, given->size);
    file->text_lists = lists;
    bool has_yaml_name = nkb_pattern_matches("*.y*ml", file->name) || nkb_pattern_matches("*.json", file->name);
    return lists->is_text && (in->job->is_typed || (!lists->is_nested && (lists->first || !has_yaml_name)));
}

static bool open_files(importer *in) {
    size_t bytes = 0;
    size_t values = 0;
    bool is_whole = true;
    for (size_t i = 0; i < in->job->file_count; i++) {
        const nkb_import_file *given = &in->job->files[i];
        source_file *file = &in->import.files[in->import.file_count++];
        *file = (source_file){given->path, last_part(given->path), "", .problems.pool = in->import.result.pool};
        const nkb_entry *document = nkb_document_read_foreign(given->bytes, given->size, &file->problems);
        bytes += given->size;
        values += document ? document->value->values : 0;
        if (i > 0 && (bytes > NKB_MOST_FILE_BYTES || values > NKB_MOST_VALUES)) {
            nkb_buffer_print(in->messages, "%s: The files are too large. Together, the limit is 8 MiB and %d values.\n",
                             in->subject, NKB_MOST_VALUES);
            return false;
        }
        if (document) {
            nkb_source_open(file, document, given->bytes, given->size);
            if (!has_sections(file->root)) {
                (void)open_as_text(in, file, given);
            }
        } else if (!in->job->folder && !file->problems.has_too_many_values && open_as_text(in, file, given)) {
            file->problems = (nkb_problems){.pool = file->problems.pool};
        } else if (may_be_importable(in, file)) {
            is_whole = false;
        } else {
            file->problems = (nkb_problems){.pool = file->problems.pool};
            nkb_warning(&file->problems, (nkb_location){1, 1}, "This file was skipped, because it is not valid YAML.");
        }
    }
    return is_whole;
}

static void add_ids(nkb_buffer *out, format_set formats) {
    for (size_t i = 0, added = 0; nkb_peer_id(i); i++) {
        if (formats >> i & 1) {
            nkb_buffer_print(out, "%s--from %s", added++ > 0 ? " or " : "", nkb_peer_id(i));
        }
    }
}

static void refuse_unknown(const importer *in) {
    nkb_buffer *out = in->messages;
    nkb_buffer_print(out,
                     "%s: No knockback settings were found. In a list, write a name before each number, as in "
                     "'friction 2 horizontal 0.35 vertical 0.35'.\n",
                     in->subject);
    if (in->job->is_typed) {
        return;
    }
    nkb_buffer_print(out, "%s: You can also import the files of these tools:", in->subject);
    for (size_t i = 0; nkb_source_formats[i] != &nkb_list; i++) {
        nkb_buffer_print(out, "%s %s", i > 0 ? "," : "", nkb_source_formats[i]->title);
    }
    nkb_buffer_add(out, "\n");
}

/* `found` has the formats that the files look like. */
static void refuse_choice(const importer *in, format_set found, format_set importable, const source_format *named) {
    nkb_buffer *out = in->messages;
    if (found == 0 && named && named != &nkb_list) {
        nkb_buffer_print(out, "%s: This is not %s's file. Try again without --from.\n", in->subject, named->title);
        return;
    }
    if (found == 0 || named == &nkb_list) {
        refuse_unknown(in);
        return;
    }
    bool is_ambiguous = !named && (found & importable) != 0;
    nkb_buffer_print(out, "%s: This %s ", in->subject, is_ambiguous ? "could be" : "is");
    nkb_add_format_names(out, is_ambiguous ? found & importable : found);
    if (is_ambiguous) {
        nkb_buffer_add(out, " file, and they give different knockback. Choose one with ");
        add_ids(out, found);
    } else if (found & importable) {
        nkb_buffer_print(out, " file, not %s's.", named->title);
    } else {
        nkb_buffer_add(out, " file. It cannot be imported, because its formula is not known. To measure that "
                            "knockback, use /kb record and /kb fit on that server.");
    }
    nkb_buffer_add(out, "\n");
}

static format_match match_of(const source_format *candidate, const source_file *file) {
    return file->root || (candidate == &nkb_list && file->text_lists) ? candidate->recognise(file) : FORMAT_NO_MATCH;
}

static const source_format *choose_format(const importer *in) {
    format_set found = 0;
    for (size_t i = 0; i < in->import.file_count; i++) {
        found |= nkb_detect_formats(&in->import.files[i]);
    }
    format_set importable = 0;
    const source_format *named = NULL;
    for (size_t i = 0; nkb_peer_id(i); i++) {
        importable |= 1U << i;
        named = in->job->peer && strcmp(in->job->peer, nkb_peer_id(i)) == 0 ? nkb_source_formats[i] : named;
    }
    const nkb_import_file *only = in->job->file_count == 1 ? in->job->files : NULL;
    if (found == 0 && !named && only && nkb_is_our_own(in->import.files, only->bytes, only->size)) {
        nkb_buffer_print(in->messages, "%s: This is already a NativeKB file, so there is nothing to import.\n",
                         in->subject);
        return NULL;
    }
    named = !named && (found == 0 || in->job->is_typed) ? &nkb_list : named;
    for (size_t i = 0; named && i < in->import.file_count; i++) {
        if (match_of(named, &in->import.files[i]) != FORMAT_NO_MATCH) {
            return named;
        }
    }
    if (!named && __builtin_popcount(found & importable) == 1) {
        return nkb_source_formats[__builtin_ctz(found & importable)];
    }
    refuse_choice(in, found, importable, named);
    return NULL;
}

/* Beside a tool's own file there are often backups of it. */
static bool import_files(importer *in, const source_format *chosen) {
    source_node *own = chosen->file_name ? nkb_source_sibling(&in->import, chosen->file_name) : NULL;
    own = own && chosen->recognise(own->file) != FORMAT_NO_MATCH ? own : NULL;
    const source_file *last = NULL;
    for (size_t i = 0; i < in->import.file_count; i++) {
        source_file *file = &in->import.files[i];
        format_match match = !own || own->file == file ? match_of(chosen, file) : FORMAT_NO_MATCH;
        if (match != FORMAT_NO_MATCH && last && chosen->file_name) {
            nkb_buffer_print(in->messages, "%s: %s and %s are both %s's files. Import only one of them.\n", in->subject,
                             nkb_quote(last->name).text, nkb_quote(file->name).text, chosen->title);
            return false;
        }
        if (match == FORMAT_BY_HEADER && !in->job->peer) {
            nkb_buffer_print(in->messages, "%s: The comment at the top says that this is %s's file.\n", file->path,
                             chosen->title);
        }
        if (match != FORMAT_NO_MATCH) {
            chosen->import(&in->import, file);
            last = file;
        }
    }
    return true;
}

static bool report_problems(const importer *in) {
    size_t errors = 0;
    for (size_t i = 0; i < in->import.file_count; i++) {
        const source_file *file = &in->import.files[i];
        nkb_problem_list list = {0};
        nkb_list_problems(&file->problems, &list);
        nkb_print_and_free_problems(&list, file->path, in->messages);
        errors += file->problems.errors;
    }
    return errors == 0;
}

static void add_advice(const importer *in, const nkb_config *config) {
    const source_format *chosen = in->import.format;
    nkb_buffer *out = in->messages;
    if (chosen == &nkb_list) {
        nkb_buffer_print(
            out, "%s: These values use the vanilla 1.8 formula. It divides the victim's old speed by the friction.\n",
            in->subject);
    }
    if (chosen == &nkb_list && !in->job->is_for_merging && nkb_config_default_profile(config)->line == 0) {
        nkb_buffer_print(out, "%s: No profile is in use yet. Choose one with 'default-profile'.\n", in->subject);
    }
    if (in->import.switch_off) {
        nkb_buffer_print(out, "%s: %s. Otherwise it keeps overriding NativeKB.\n", in->subject, in->import.switch_off);
    } else if (chosen->is_plugin) {
        nkb_buffer_print(out,
                         "%s: Remove %s's jar from the plugins folder and restart the server. Otherwise it keeps "
                         "overriding NativeKB.\n",
                         in->subject, chosen->title);
    }
}

/* Loading the result checks its names and limits. */
static nkb_status write_and_check(const importer *in, nkb_buffer *yaml) {
    const source_result *result = &in->import.result;
    const source_format *chosen = in->import.format;
    if (result->profile_count == 0) {
        nkb_buffer_print(in->messages, "%s: No profile was found, so there is nothing to import.\n", in->subject);
        return NKB_INVALID;
    }
    if (result->only_name && result->profile_count > 1) {
        nkb_buffer_print(in->messages,
                         "%s: There are %zu profiles here, but --name works only for one. Use --prefix instead.\n",
                         in->subject, result->profile_count);
        return NKB_INVALID;
    }
    nkb_result_write(result, nkb_pool_print(result->pool, "Imported from %s", chosen->title), yaml);
    nkb_config *config = NULL;
    nkb_status status = yaml->failed
                            ? NKB_NO_MEMORY
                            : nkb_config_load("the imported file", yaml->data, yaml->length, &config, in->messages);
    if (config) {
        nkb_buffer_print(in->messages, "%s: Imported %zu profile%s and %zu world%s from %s.\n", in->subject,
                         result->profile_count, nkb_plural(result->profile_count), nkb_config_arena_count(config),
                         nkb_plural(nkb_config_arena_count(config)), chosen->title);
        add_advice(in, config);
    }
    nkb_config_free(config);
    return status;
}

static nkb_status run(importer *in, nkb_buffer *yaml) {
    if (!open_files(in)) {
        (void)report_problems(in);
        return NKB_INVALID;
    }
    in->import.format = choose_format(in);
    bool is_read = in->import.format && import_files(in, in->import.format);
    if (!in->import.result.default_profile && in->import.may_guess_default) {
        in->import.result.default_profile = in->import.guessed_default;
    }
    return report_problems(in) && is_read ? write_and_check(in, yaml) : NKB_INVALID;
}

nkb_status nkb_import(const nkb_import_job *job, nkb_buffer *yaml, nkb_buffer *messages) {
    nkb_pool pool = {0};
    nkb_buffer output = {0};
    const char *first_path = job->file_count > 0 ? job->files[0].path : "import";
    importer in = {job, job->folder ? job->folder : first_path, .messages = &output};
    in.import = (source_import){.files = nkb_pool_take(&pool, job->file_count, sizeof(source_file)),
                                .may_guess_default = !job->is_for_merging,
                                .result = {&pool, job->prefix ? job->prefix : "", job->name}};
    nkb_status status = NKB_INVALID;
    if (nkb_has_control_character(in.import.result.prefix) || strlen(in.import.result.prefix) > MAX_PREFIX) {
        nkb_buffer_print(&output, "%s: %s cannot be a prefix. Write one line of text. The limit is %d bytes.\n",
                         in.subject, nkb_quote(job->prefix).text, MAX_PREFIX);
    } else if (job->name && !nkb_is_valid_name(job->name)) {
        nkb_buffer_print(&output, "%s: %s cannot be a profile's name. " NKB_NAME_ADVICE "\n", in.subject,
                         nkb_quote(job->name).text);
    } else if (in.import.files) {
        status = run(&in, yaml);
    }
    status = pool.failed || output.failed ? NKB_NO_MEMORY : status;
    if (status == NKB_NO_MEMORY) {
        nkb_buffer_print(messages, "%s: There is not enough memory.\n", in.subject);
    } else {
        nkb_buffer_add(messages, nkb_buffer_text(&output));
    }
    if (status != NKB_OK) {
        nkb_buffer_free(yaml);
    }
    nkb_buffer_free(&output);
    nkb_pool_free(&pool);
    return status;
}
