#include "nkb/config.h"

#include <stdlib.h>
#include <string.h>

#include "fields.h"
#include "import/detect_format.h"
#include "model.h"

static void read_sections(nkb_config *config, const nkb_entry *root, nkb_problems *problems) {
    nkb_sections sections = nkb_read_sections(problems, root);
    if (!nkb_read_profiles(config, sections.profiles, problems)) {
        return;
    }
    config->default_profile = sections.default_profile
                                  ? nkb_read_profile_name(config, sections.default_profile, problems)
                                  : nkb_name_table_get(&config->profiles_by_name, nkb_algorithm_name(NKB_SERVER));
    nkb_read_arenas(config, sections.arenas, problems);
    nkb_read_rules(config, sections.rules, problems);
}

static nkb_status fill(nkb_config *config, const char *file_name, const void *bytes, size_t size, bool is_copy,
                       nkb_problem_list *list) {
    nkb_pool scratch = {0};
    nkb_problems problems = {.pool = &scratch, .is_saved_copy = is_copy};
    config->file_name = nkb_pool_copy(&config->pool, file_name, strlen(file_name));
    const nkb_entry *root = nkb_document_read(bytes, size, &problems);
    if (root && bytes && !is_copy && root->value->kind == NKB_EMPTY) {
        nkb_error(&problems, root->location,
                  "The file has no settings. If an upload failed, upload the file again. To keep the server's own "
                  "knockback, write 'default-profile: server'.");
    }
    if (root) {
        read_sections(config, root, &problems);
    }
    if (root && problems.errors > 0) {
        nkb_explain_if_foreign(root, bytes, size, &problems);
    }
    /* Errors that follow from a failed allocation would only mislead. */
    if (!scratch.failed && !config->pool.failed) {
        nkb_list_problems(&problems, list);
    }
    nkb_pool_free(&scratch);
    if (scratch.failed || config->pool.failed || list->failed) {
        return NKB_NO_MEMORY;
    }
    return problems.errors > 0 ? NKB_INVALID : NKB_OK;
}

/* config/presets.yml, which the build turns into bytes. */
extern const unsigned char nkb_presets_yml[];

static nkb_status load_built_ins(nkb_config *config, nkb_problem_list *problems) {
    nkb_config *built_in = config->built_in = calloc(1, sizeof *built_in);
    nkb_status status =
        built_in ? fill(built_in, "presets", nkb_presets_yml, strlen((const char *)nkb_presets_yml), false, problems)
                 : NKB_NO_MEMORY;
    for (size_t i = 0; status == NKB_OK && i < built_in->profile_count; i++) {
        built_in->profiles[i]->line = 0;
        for (nkb_key key = 0; key < NKB_KEY_COUNT; key++) {
            built_in->profiles[i]->origins[key].line = 0;
        }
    }
    return status;
}

nkb_status nkb_config_read(const char *file_name, const void *bytes, size_t size, bool is_copy, nkb_config **config,
                           nkb_problem_list *problems) {
    *config = calloc(1, sizeof **config);
    nkb_status status = *config ? load_built_ins(*config, problems) : NKB_NO_MEMORY;
    if (status == NKB_OK) {
        status = fill(*config, file_name, bytes, size, is_copy, problems);
    }
    if (status != NKB_OK) {
        nkb_config_free(*config);
        *config = NULL;
    }
    return status;
}

static nkb_status load(const char *file_name, const void *bytes, size_t size, bool is_copy, nkb_config **config,
                       nkb_buffer *messages) {
    nkb_problem_list problems = {0};
    nkb_status status = nkb_config_read(file_name, bytes, size, is_copy, config, &problems);
    nkb_print_and_free_problems(&problems, file_name, messages);
    if (status == NKB_NO_MEMORY || messages->failed) {
        nkb_buffer_print(messages, "%s: There is not enough memory.\n", file_name);
        nkb_config_free(*config);
        *config = NULL;
        return NKB_NO_MEMORY;
    }
    return status;
}

nkb_status nkb_config_load(const char *file_name, const void *bytes, size_t size, nkb_config **config,
                           nkb_buffer *messages) {
    return load(file_name, bytes, size, false, config, messages);
}

nkb_status nkb_config_load_copy(const char *file_name, const void *bytes, size_t size, nkb_config **config,
                                nkb_buffer *messages) {
    return load(file_name, bytes, size, true, config, messages);
}

void nkb_config_free(nkb_config *config) {
    if (config) {
        nkb_config_free(config->built_in);
        nkb_pool_free(&config->pool);
        free(config);
    }
}

const char *nkb_config_file_name(const nkb_config *config) {
    return config->file_name;
}

const nkb_named_profile *nkb_config_default_profile(const nkb_config *config) {
    return config->default_profile;
}

size_t nkb_config_profile_count(const nkb_config *config) {
    return config->profile_count;
}

const nkb_named_profile *nkb_config_profile(const nkb_config *config, size_t index) {
    return index < config->profile_count ? config->profiles[index] : NULL;
}

size_t nkb_config_arena_count(const nkb_config *config) {
    return config->arena_count;
}

const nkb_arena *nkb_config_arena(const nkb_config *config, size_t index) {
    return index < config->arena_count ? &config->arenas[index] : NULL;
}
