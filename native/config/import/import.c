#include "nkb/import.h"

#include <string.h>

#include "names.h"
#include "recognition.h"

enum {
    LONGEST_PREFIX = 64
};

typedef struct importer {
    const nkb_import_job *job;
    const char *subject; /* the folder or the file */
    peer_import import;
    nkb_buffer *messages;
} importer;

static const char *last_part(const char *path) {
    const char *name = path;
    for (; *path; path++) {
        name = *path == '/' || *path == '\\' ? path + 1 : name;
    }
    return name;
}

peer_node *nkb_peer_sibling(const peer_import *import, const char *name) {
    for (size_t i = 0; i < import->file_count; i++) {
        if (strcmp(import->files[i].name, name) == 0) {
            return import->files[i].root;
        }
    }
    return NULL;
}

/* A file that is not YAML is let pass only in a folder, and only if it is plainly another program's. */
static bool may_be_a_peers(const importer *in, const peer_file *file) {
    bool has_peers_name = strcmp(file->name, "windspigot.yml") == 0;
    for (size_t i = 0; nkb_peers[i]; i++) {
        has_peers_name |= nkb_peers[i]->file_name && strcmp(file->name, nkb_peers[i]->file_name) == 0;
    }
    return has_peers_name || !in->job->folder;
}

static bool open_files(importer *in) {
    size_t bytes = 0;
    size_t values = 0;
    bool is_whole = true;
    for (size_t i = 0; i < in->job->file_count; i++) {
        const nkb_import_file *given = &in->job->files[i];
        peer_file *file = &in->import.files[in->import.file_count++];
        *file = (peer_file){given->path, last_part(given->path), "", .problems.pool = in->import.result.pool};
        const nkb_entry *document = nkb_document_read_foreign(given->bytes, given->size, &file->problems);
        bytes += given->size;
        values += document ? document->value->values : 0;
        if (i > 0 && (bytes > NKB_MOST_FILE_BYTES || values > NKB_MOST_VALUES)) {
            nkb_buffer_print(in->messages, "%s: the files are too large: together, the limit is 8 MiB and %d values\n",
                             in->subject, NKB_MOST_VALUES);
            return false;
        }
        if (document) {
            nkb_peer_open(file, document, given->bytes, given->size);
        } else if (may_be_a_peers(in, file)) {
            is_whole = false;
        } else {
            file->problems = (nkb_problems){.pool = file->problems.pool};
            nkb_warning(&file->problems, (nkb_place){1, 1}, "this file is skipped: it cannot be read as YAML");
        }
    }
    return is_whole;
}

static void add_ids(nkb_buffer *out, peer_set peers) {
    for (size_t i = 0, added = 0; nkb_peer_id(i); i++) {
        if (peers >> i & 1) {
            nkb_buffer_print(out, "%s--from %s", added++ > 0 ? " or " : "", nkb_peer_id(i));
        }
    }
}

static void refuse_unknown(const importer *in) {
    nkb_buffer *out = in->messages;
    nkb_buffer_print(out, "%s: ", in->subject);
    if (in->import.file_count == 1 && nkb_is_our_own(&in->import.files[0])) {
        nkb_buffer_add(out, "this is already a NativeKB file, so there is nothing to import\n");
        return;
    }
    nkb_buffer_add(out, "there are no knockback settings here from any tool that can be imported:");
    for (size_t i = 0; nkb_peer_id(i); i++) {
        nkb_buffer_print(out, "%s %s", i > 0 ? "," : "", nkb_peers[i]->title);
    }
    nkb_buffer_add(out, "\n");
}

/* `found` holds the peers that the files look like. */
static void refuse_choice(const importer *in, peer_set found, peer_set importable, const peer *named) {
    nkb_buffer *out = in->messages;
    if (found == 0) {
        refuse_unknown(in);
        return;
    }
    bool is_ambiguous = !named && (found & importable) != 0;
    nkb_buffer_print(out, "%s: this %s ", in->subject, is_ambiguous ? "could be" : "is");
    nkb_add_owners(out, is_ambiguous ? found & importable : found);
    if (is_ambiguous) {
        nkb_buffer_add(out, ", and they do not give the same hits; say which with ");
        add_ids(out, found);
    } else if (found & importable) {
        nkb_buffer_print(out, ", not %s's", named->title);
    } else {
        nkb_buffer_add(out, " configuration, which cannot be imported: its formula is not known. "
                            "On that server, /kb record and /kb fit can measure it");
    }
    nkb_buffer_add(out, "\n");
}

static const peer *choose_peer(const importer *in) {
    peer_set found = 0;
    for (size_t i = 0; i < in->import.file_count; i++) {
        found |= nkb_likeliest_peers(&in->import.files[i]);
    }
    peer_set importable = 0;
    const peer *named = NULL;
    for (size_t i = 0; nkb_peer_id(i); i++) {
        importable |= 1U << i;
        named = in->job->peer && strcmp(in->job->peer, nkb_peer_id(i)) == 0 ? nkb_peers[i] : named;
    }
    for (size_t i = 0; named && i < in->import.file_count; i++) {
        if (in->import.files[i].root && named->recognise(&in->import.files[i]) != PEER_NOT_ITS) {
            return named;
        }
    }
    if (!in->job->peer && __builtin_popcount(found & importable) == 1) {
        return nkb_peers[__builtin_ctz(found & importable)];
    }
    refuse_choice(in, found, importable, named);
    return NULL;
}

/* Beside a peer's own file there are often backups of it. */
static bool import_files(importer *in, const peer *chosen) {
    peer_node *own = chosen->file_name ? nkb_peer_sibling(&in->import, chosen->file_name) : NULL;
    own = own && chosen->recognise(own->file) != PEER_NOT_ITS ? own : NULL;
    const peer_file *last = NULL;
    for (size_t i = 0; i < in->import.file_count; i++) {
        peer_file *file = &in->import.files[i];
        peer_match match = file->root && (!own || own->file == file) ? chosen->recognise(file) : PEER_NOT_ITS;
        if (match != PEER_NOT_ITS && last && chosen->file_name) {
            nkb_buffer_print(in->messages, "%s: %s and %s are both %s's; import one of them by name\n", in->subject,
                             nkb_quote(last->name).text, nkb_quote(file->name).text, chosen->title);
            return false;
        }
        if (match == PEER_BY_HEADER && !in->job->peer) {
            nkb_buffer_print(in->messages, "%s: going by its header comment, this is %s's file\n", file->path,
                             chosen->title);
        }
        if (match != PEER_NOT_ITS) {
            chosen->import(&in->import, file);
            last = file;
        }
    }
    return true;
}

static bool report_problems(const importer *in) {
    size_t errors = 0;
    for (size_t i = 0; i < in->import.file_count; i++) {
        const peer_file *file = &in->import.files[i];
        nkb_problems_report(&file->problems, file->path, in->messages);
        errors += file->problems.errors;
    }
    return errors == 0;
}

/* Names and limits are the loader's to judge. */
static nkb_status write_and_check(const importer *in, nkb_buffer *yaml) {
    const peer_result *result = &in->import.result;
    const peer *chosen = in->import.peer;
    if (result->profile_count == 0) {
        nkb_buffer_print(in->messages, "%s: this is %s's, but it has no profile to import\n", in->subject,
                         chosen->title);
        return NKB_INVALID;
    }
    nkb_result_write(result, nkb_result_join(result, "Imported from ", chosen->title), yaml);
    nkb_config *config = NULL;
    nkb_status status = yaml->failed
                            ? NKB_NO_MEMORY
                            : nkb_config_load("the imported file", yaml->data, yaml->length, &config, in->messages);
    if (config) {
        nkb_buffer_print(in->messages, "%s: imported %zu profile%s and %zu world%s from %s\n", in->subject,
                         result->profile_count, nkb_plural(result->profile_count), nkb_config_arena_count(config),
                         nkb_plural(nkb_config_arena_count(config)), chosen->title);
    }
    if (config && chosen->is_plugin) {
        nkb_buffer_print(in->messages, "%s: switch %s's knockback off, or it will go on overriding NativeKB's\n",
                         in->subject, chosen->title);
    }
    nkb_config_free(config);
    return status;
}

static nkb_status run(importer *in, nkb_buffer *yaml) {
    if (!open_files(in)) {
        (void)report_problems(in);
        return NKB_INVALID;
    }
    in->import.peer = choose_peer(in);
    bool is_read = in->import.peer && import_files(in, in->import.peer);
    return report_problems(in) && is_read ? write_and_check(in, yaml) : NKB_INVALID;
}

nkb_status nkb_import(const nkb_import_job *job, nkb_buffer *yaml, nkb_buffer *messages) {
    nkb_pool pool = {0};
    nkb_buffer said = {0};
    const char *first_path = job->file_count > 0 ? job->files[0].path : "import";
    importer in = {job, job->folder ? job->folder : first_path, .messages = &said};
    in.import = (peer_import){.files = nkb_pool_take(&pool, job->file_count, sizeof(peer_file)),
                              .may_guess_default = !job->is_for_merging,
                              .result = {&pool, job->prefix ? job->prefix : ""}};
    nkb_status status = NKB_INVALID;
    if (nkb_has_control_character(in.import.result.prefix) || strlen(in.import.result.prefix) > LONGEST_PREFIX) {
        nkb_buffer_print(&said, "%s: %s cannot start a name; write one line, within the limit of %d bytes\n",
                         in.subject, nkb_quote(job->prefix).text, LONGEST_PREFIX);
    } else if (in.import.files) {
        status = run(&in, yaml);
    }
    status = pool.failed || said.failed ? NKB_NO_MEMORY : status;
    if (status == NKB_NO_MEMORY) {
        nkb_buffer_print(messages, "%s: out of memory\n", in.subject);
    } else {
        nkb_buffer_add(messages, nkb_buffer_text(&said));
    }
    if (status != NKB_OK) {
        nkb_buffer_free(yaml);
    }
    nkb_buffer_free(&said);
    nkb_pool_free(&pool);
    return status;
}
