/* The command's files. Each function appends to `messages` why it failed. The path "-" is standard input. */
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include "csv.h"
#include "nkb/config.h"

/* The path as messages give it. */
const char *cli_name_of(const char *path);

/* Stops once there is enough to refuse a YAML file for its size. */
bool cli_read_file(const char *path, nkb_buffer *bytes, nkb_buffer *messages);

/* A NULL path gives the built-ins. */
nkb_config *cli_load_config(const char *path, nkb_buffer *messages);

/* A failure leaves the file empty, never half written. */
bool cli_write_file(const char *path, const nkb_buffer *contents, nkb_buffer *messages);

typedef nkb_status cli_filter(void *context, nkb_source source, nkb_sink sink, nkb_buffer *messages);

/* Streams a file through a filter to standard output, which gets nothing unless all goes well. */
bool cli_filter_file(const char *path, cli_filter *filter, void *context, nkb_buffer *messages);

#endif
