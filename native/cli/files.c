#include "files.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "system.h"

typedef struct input {
    FILE *file;
    const char *name;
    int error;
} input;

static void report_failure(nkb_buffer *messages, const char *name, const char *action, int error) {
    nkb_buffer_print(messages, "%s: Cannot %s: %s\n", name, action, strerror(error));
}

const char *cli_name_of(const char *path) {
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

static bool open_input(input *in, const char *path, nkb_buffer *messages) {
    *in = (input){strcmp(path, "-") == 0 ? stdin : cli_open(path, "rb"), cli_name_of(path), 0};
    if (!in->file) {
        report_failure(messages, path, "open the file", errno);
    }
    return in->file != NULL;
}

static size_t read_input(void *context, char *bytes, size_t capacity) {
    input *in = context;
    size_t length = fread(bytes, 1, capacity, in->file);
    if (ferror(in->file) && in->error == 0) {
        in->error = errno;
    }
    return length;
}

static bool close_input(input *in, nkb_buffer *messages) {
    if (in->file != stdin) {
        (void)fclose(in->file);
    }
    if (in->error != 0) {
        report_failure(messages, in->name, "read the file", in->error);
    }
    return in->error == 0;
}

bool cli_read_file(const char *path, nkb_buffer *bytes, nkb_buffer *messages) {
    input in;
    if (!open_input(&in, path, messages)) {
        return false;
    }
    char chunk[1024];
    nkb_buffer_add(bytes, "");
    for (size_t length = 1; length > 0 && bytes->length <= NKB_MOST_FILE_BYTES && !bytes->failed;) {
        length = read_input(&in, chunk, sizeof chunk);
        nkb_buffer_append(bytes, chunk, length);
    }
    messages->failed |= bytes->failed;
    return close_input(&in, messages) && !bytes->failed;
}

nkb_config *cli_load_config(const char *path, nkb_buffer *messages) {
    nkb_config *config = NULL;
    nkb_buffer bytes = {0};
    if (!path || cli_read_file(path, &bytes, messages)) {
        (void)nkb_config_load(path ? cli_name_of(path) : "built-in", bytes.data, bytes.length, &config, messages);
    }
    nkb_buffer_free(&bytes);
    return config;
}

bool cli_write_file(const char *path, const nkb_buffer *contents, nkb_buffer *messages) {
    FILE *file = cli_open(path, "wb");
    if (!file) {
        report_failure(messages, path, "write the file", errno);
        return false;
    }
    bool is_whole =
        fwrite(nkb_buffer_text(contents), 1, contents->length, file) == contents->length && fflush(file) == 0;
    if (!is_whole) {
        report_failure(messages, path, "write the file", errno);
        (void)fclose(file);
        file = cli_open(path, "wb");
    }
    return file && fclose(file) == 0 && is_whole;
}

enum {
    SPOOL_BUFFER_BYTES = 65536 /* large, for few system calls */
};

/* On the heap, because a JVM leaves native code little stack. */
typedef struct spool_buffers {
    char of_file[SPOOL_BUFFER_BYTES];
    char chunk[SPOOL_BUFFER_BYTES];
} spool_buffers;

/* Output waits in a temporary file, so that it takes no memory and a bad row leaves no partial result. */
typedef struct spool {
    FILE *file;
    int error;
    spool_buffers *buffers;
} spool;

static void write_spool(void *context, const char *bytes, size_t length) {
    spool *out = context;
    if (!out->file && out->error == 0) {
        out->file = tmpfile();
        if (out->file) {
            (void)setvbuf(out->file, out->buffers->of_file, _IOFBF, SPOOL_BUFFER_BYTES);
        }
    }
    if (out->error == 0 && (!out->file || fwrite(bytes, 1, length, out->file) != length)) {
        out->error = errno;
    }
}

static void print_spool(spool *out) {
    if (out->error == 0 && (fflush(out->file) != 0 || fseek(out->file, 0, SEEK_SET) != 0)) {
        out->error = errno;
    }
    char *chunk = out->buffers->chunk;
    while (out->error == 0 && !feof(out->file)) {
        (void)fwrite(chunk, 1, fread(chunk, 1, SPOOL_BUFFER_BYTES, out->file), stdout);
        out->error = ferror(out->file) ? errno : 0;
    }
}

bool cli_filter_file(const char *path, cli_filter *filter, void *context, nkb_buffer *messages) {
    spool out = {.buffers = malloc(sizeof *out.buffers)};
    messages->failed |= !out.buffers;
    input in;
    if (!out.buffers || !open_input(&in, path, messages)) {
        free(out.buffers);
        return false;
    }
    nkb_status status =
        filter(context, (nkb_source){in.name, read_input, &in}, (nkb_sink){write_spool, &out}, messages);
    if (in.error != 0) {
        nkb_buffer_clear(messages); /* what the filter made of the missing bytes */
    }
    bool is_whole = close_input(&in, messages) && status == NKB_OK;
    if (out.file && is_whole) {
        print_spool(&out);
    }
    if (out.file) {
        (void)fclose(out.file);
    }
    free(out.buffers);
    if (out.error != 0) {
        report_failure(messages, "nkb", "use a temporary file", out.error);
    }
    return is_whole && out.error == 0;
}
