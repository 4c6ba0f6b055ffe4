#include <string.h>

#include "fields.h"
#include "model.h"
#include "names.h"
#include "nearest.h"
#include "number.h"
#include "quote.h"
#include "values.h"

enum {
    ALGORITHM_FIELD = NKB_KEY_COUNT,
    EXTENDS_FIELD,
    DESCRIPTION_FIELD,
    FIELD_COUNT
};

typedef enum progress {
    UNTOUCHED,
    ON_CHAIN,
    RESOLVED,
    BROKEN, /* its algorithm is unknown, and the cause has been reported */
} progress;

typedef struct draft {
    const nkb_entry *entries[FIELD_COUNT];
    progress progress;
    struct draft *child_on_chain;
} draft;

typedef struct loader {
    nkb_config *config;
    nkb_problems *problems;
    nkb_named_profile *profiles; /* the file's, in step with the drafts */
    draft *drafts;
} loader;

static void explain_missing_profile(const nkb_config *config, const char *name, bool suggests, nkb_buffer *message) {
    nkb_nearest nearest = {.typed = name};
    for (size_t i = 0; suggests && i < config->profile_count; i++) {
        nkb_nearest_offer(&nearest, config->profiles[i]->name);
    }
    nkb_buffer_print(message, "There is no profile %s. ", nkb_quote(name).text);
    if (nearest.name) {
        nkb_buffer_print(message, "Did you mean %s?", nkb_quote(nearest.name).text);
        return;
    }
    nkb_buffer_add(message, "Add it under 'profiles', or use a built-in profile:");
    const nkb_config *built_in = config->built_in ? config->built_in : config;
    for (size_t i = 0; i < built_in->profile_count; i++) {
        nkb_buffer_print(message, "%s %s", i > 0 ? "," : "", built_in->profiles[i]->name);
    }
}

const nkb_named_profile *nkb_profile_named(const nkb_config *config, const char *name) {
    return nkb_name_table_find(&config->profiles_by_name, name);
}

const nkb_named_profile *nkb_config_find_profile(const nkb_config *config, const char *name, nkb_buffer *message) {
    const nkb_named_profile *profile = nkb_profile_named(config, name);
    if (!profile) {
        explain_missing_profile(config, name, true, message);
    }
    return profile;
}

const nkb_named_profile *nkb_read_profile_name(const nkb_config *config, const nkb_entry *entry,
                                               nkb_problems *problems) {
    const char *name = nkb_read_name(problems, entry, "profile name");
    const char *folded = name ? nkb_fold_written_name(problems, name) : NULL;
    if (!folded) {
        return NULL;
    }
    nkb_buffer message = {0};
    const nkb_named_profile *profile = nkb_name_table_get(&config->profiles_by_name, folded);
    if (!profile) {
        explain_missing_profile(config, name, nkb_has_hint_budget(problems, config->profile_count), &message);
        nkb_error(problems, entry->location, "%s", nkb_buffer_text(&message));
    }
    problems->pool->failed |= message.failed;
    nkb_buffer_free(&message);
    return profile;
}

/* NKB_ALGORITHM_COUNT for none. */
static nkb_algorithm find_algorithm(nkb_problems *problems, const char *name) {
    const char *folded = nkb_fold_written_name(problems, name);
    nkb_algorithm algorithm = 0;
    while (algorithm < NKB_ALGORITHM_COUNT && !(folded && strcmp(folded, nkb_algorithm_name(algorithm)) == 0)) {
        algorithm++;
    }
    return algorithm;
}

static nkb_algorithm read_algorithm(nkb_problems *problems, const nkb_entry *entry) {
    const char *name = nkb_read_name(problems, entry, "algorithm, such as vanilla or mmc");
    nkb_algorithm algorithm = name ? find_algorithm(problems, name) : NKB_ALGORITHM_COUNT;
    if (name && algorithm == NKB_ALGORITHM_COUNT) {
        nkb_nearest nearest = {.typed = name};
        for (nkb_algorithm known = 0; known < NKB_ALGORITHM_COUNT; known++) {
            nkb_nearest_offer(&nearest, nkb_algorithm_name(known));
        }
        if (nearest.name) {
            nkb_error(problems, entry->location, "Unknown algorithm %s. Did you mean '%s'?", nkb_quote(name).text,
                      nearest.name);
        } else {
            nkb_error(
                problems, entry->location,
                "Unknown algorithm %s. Write vanilla, mmc or modern. To start from another profile, use 'extends'.",
                nkb_quote(name).text);
        }
    }
    return algorithm;
}

static const char *algorithm_with(nkb_key key) {
    nkb_algorithm algorithm = 0;
    while (!nkb_algorithm_has_key(algorithm, key)) {
        algorithm++;
    }
    return nkb_algorithm_name(algorithm);
}

/* A broken profile's values are still checked, so that one report has all the errors. */
static void apply_own_keys(nkb_problems *problems, const draft *source, nkb_named_profile *profile) {
    nkb_algorithm algorithm = profile->settings.algorithm;
    for (nkb_key key = 0; key < NKB_KEY_COUNT && !nkb_has_too_many_errors(problems); key++) {
        const nkb_entry *entry = source->entries[key];
        double value = 0;
        if (entry && source->progress != BROKEN && !nkb_algorithm_has_key(algorithm, key)) {
            const nkb_key_info *instead = nkb_key_describe(nkb_key_under(algorithm, key));
            nkb_error(
                problems, entry->location,
                "'%s' belongs to the %s algorithm, but profile %s uses %s. Either %s %s, or write 'algorithm: %s'.",
                nkb_key_describe(key)->name, algorithm_with(key), nkb_quote(profile->name).text,
                nkb_algorithm_name(algorithm), instead ? "use" : "remove",
                instead ? nkb_quote(instead->name).text : "it", algorithm_with(key));
        } else if (entry && nkb_read_value(problems, key, entry, &value)) {
            profile->settings.values[key] = value;
            profile->origins[key] = (nkb_origin){profile, entry->location.line};
        }
    }
}

static void inherit(nkb_problems *problems, const draft *source, nkb_named_profile *profile) {
    const nkb_named_profile *parent = profile->parent;
    for (nkb_key key = 0; key < NKB_KEY_COUNT; key++) {
        if (!parent->origins[key].profile) {
            continue;
        }
        if (nkb_algorithm_has_key(profile->settings.algorithm, key)) {
            profile->settings.values[key] = parent->settings.values[key];
            profile->origins[key] = parent->origins[key];
        } else if (source->entries[ALGORITHM_FIELD]) {
            nkb_error(problems, source->entries[ALGORITHM_FIELD]->location,
                      "This algorithm has no '%s'. The profile extends %s, which sets that key for the %s algorithm. "
                      "Remove 'algorithm' or 'extends'.",
                      nkb_key_describe(key)->name, nkb_quote(parent->name).text, algorithm_with(key));
            return;
        }
    }
}

static nkb_named_profile *profile_of(const loader *load, const draft *source) {
    return &load->profiles[source - load->drafts];
}

/* NULL for no parent, or a built-in. */
static draft *parent_of(const loader *load, const draft *source) {
    const nkb_named_profile *parent = profile_of(load, source)->parent;
    return parent && parent->line > 0 ? &load->drafts[parent - load->profiles] : NULL;
}

static void refuse_crossed_bounds(nkb_problems *problems, const draft *source, const nkb_settings *settings) {
    nkb_key lower = nkb_crossed_bound(settings);
    nkb_key upper = nkb_upper_bound_of(lower);
    if (lower != NKB_KEY_COUNT && (source->entries[lower] || source->entries[upper])) {
        nkb_error(problems, source->entries[source->entries[lower] ? lower : upper]->location,
                  "'%s' is %s, but '%s' is only %s. Lower the first or raise the second.",
                  nkb_key_describe(lower)->name, nkb_number(settings->values[lower]).text,
                  nkb_key_describe(upper)->name, nkb_number(settings->values[upper]).text);
    }
}

/* The parent is already resolved or broken, unless it closes a cycle. */
static void resolve(const loader *load, draft *source) {
    nkb_named_profile *profile = profile_of(load, source);
    const draft *parent = parent_of(load, source);
    bool has_parent = profile->parent && (!parent || parent->progress == RESOLVED);
    nkb_algorithm algorithm = source->entries[EXTENDS_FIELD] ? NKB_ALGORITHM_COUNT : NKB_VANILLA;
    if (source->entries[ALGORITHM_FIELD]) {
        algorithm = read_algorithm(load->problems, source->entries[ALGORITHM_FIELD]);
    } else if (has_parent) {
        algorithm = profile->parent->settings.algorithm;
    }
    source->progress = algorithm == NKB_ALGORITHM_COUNT ? BROKEN : RESOLVED;
    profile->settings = nkb_settings_default(algorithm);
    if (has_parent && source->progress == RESOLVED) {
        inherit(load->problems, source, profile);
    }
    apply_own_keys(load->problems, source, profile);
    refuse_crossed_bounds(load->problems, source, &profile->settings);
    (void)nkb_profile_compile(&profile->settings, &profile->compiled);
}

/* Climbs to the first finished ancestor and resolves on the way back. A chain may be too long for recursion. */
static void resolve_with_ancestors(const loader *load, draft *start) {
    draft *top = NULL;
    draft *next = start;
    for (; next && next->progress == UNTOUCHED; next = parent_of(load, next)) {
        next->progress = ON_CHAIN;
        next->child_on_chain = top;
        top = next;
    }
    if (top && next && next->progress == ON_CHAIN) {
        nkb_error(load->problems, top->entries[EXTENDS_FIELD]->location,
                  "'extends' goes in a circle: %s extends %s, which leads back to it. Extend another profile.",
                  nkb_quote(profile_of(load, top)->name).text, nkb_quote(profile_of(load, next)->name).text);
    }
    for (; top; top = top->child_on_chain) {
        resolve(load, top);
    }
}

static void read_draft(const loader *load, const nkb_member *member, draft *source) {
    const nkb_entry *body = member->entry;
    nkb_field fields[FIELD_COUNT] = {
        [ALGORITHM_FIELD] = {"algorithm"}, [EXTENDS_FIELD] = {"extends"}, [DESCRIPTION_FIELD] = {"description"}};
    for (nkb_key key = 0; key < NKB_KEY_COUNT; key++) {
        fields[key] = (nkb_field){.name = nkb_key_describe(key)->name, .alias = nkb_key_describe(key)->alias};
    }
    nkb_key_buffer scratch;
    const char *folded = body->value->kind == NKB_SCALAR ? nkb_fold_key_in(&scratch, body->key) : NULL;
    if (folded &&
        (nkb_find_key(folded) != NKB_KEY_COUNT || nkb_key_is(folded, "algorithm") || nkb_key_is(folded, "extends"))) {
        nkb_error(load->problems, body->location, "%s is where a profile's name should be. Indent it below the name.",
                  nkb_quote(body->key).text);
        return;
    }
    (void)nkb_read_fields(load->problems, body, "'extends: vanilla' indented on the next line", fields, FIELD_COUNT);
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        source->entries[i] = fields[i].entry;
    }

    nkb_named_profile *profile = profile_of(load, source);
    if (source->entries[EXTENDS_FIELD]) {
        profile->parent = nkb_read_profile_name(load->config, source->entries[EXTENDS_FIELD], load->problems);
    }
    if (profile->parent == profile) {
        const nkb_named_profile *built_in =
            nkb_name_table_get(&load->config->built_in->profiles_by_name, member->folded_name);
        profile->parent = built_in ? built_in : profile;
    }
    if (source->entries[DESCRIPTION_FIELD]) {
        profile->description =
            nkb_read_description(load->problems, source->entries[DESCRIPTION_FIELD], &load->config->pool);
    }
}

static bool register_profile(nkb_config *config, const char *folded_name, nkb_named_profile *profile) {
    const char *name = nkb_pool_copy(&config->pool, folded_name, strlen(folded_name));
    profile->index = (uint32_t)config->profile_count;
    config->profiles[config->profile_count++] = profile;
    return name && profile->name && nkb_name_table_put(&config->profiles_by_name, &config->pool, name, profile);
}

static bool register_algorithms(nkb_config *config) {
    nkb_named_profile *profiles = nkb_pool_take(&config->pool, NKB_ALGORITHM_COUNT, sizeof *profiles);
    for (nkb_algorithm algorithm = 0; profiles && algorithm < NKB_ALGORITHM_COUNT; algorithm++) {
        nkb_named_profile *profile = &profiles[algorithm];
        *profile =
            (nkb_named_profile){.name = nkb_algorithm_name(algorithm), .settings = nkb_settings_default(algorithm)};
        (void)nkb_profile_compile(&profile->settings, &profile->compiled);
        (void)register_profile(config, profile->name, profile);
    }
    return !config->pool.failed;
}

/* A built-in's name is already folded. */
static bool register_built_ins(nkb_config *config) {
    for (size_t i = 0; i < config->built_in->profile_count; i++) {
        nkb_named_profile *profile = config->built_in->profiles[i];
        if (!nkb_name_table_get(&config->profiles_by_name, profile->name)) {
            (void)register_profile(config, profile->name, profile);
        }
    }
    return !config->pool.failed;
}

bool nkb_read_profiles(nkb_config *config, const nkb_entry *section, nkb_problems *problems) {
    nkb_members members;
    if (!nkb_read_members(problems, section, "profile", NKB_MOST_PROFILES, &members)) {
        return false;
    }
    size_t built_ins = config->built_in ? config->built_in->profile_count : NKB_ALGORITHM_COUNT;
    loader load = {config, problems, nkb_pool_take(&config->pool, members.count, sizeof *load.profiles),
                   nkb_pool_take(problems->pool, members.count, sizeof *load.drafts)};
    config->profiles = nkb_pool_take(&config->pool, members.count + built_ins, sizeof(nkb_named_profile *));
    if (!load.profiles || !load.drafts || !config->profiles || (!config->built_in && !register_algorithms(config))) {
        return false;
    }
    for (size_t i = 0; i < members.count; i++) {
        const nkb_entry *entry = members.at[i].entry;
        load.profiles[i].name = nkb_pool_copy(&config->pool, entry->key, strlen(entry->key));
        load.profiles[i].line = entry->location.line;
        if (!register_profile(config, members.at[i].folded_name, &load.profiles[i])) {
            return false;
        }
    }
    if (config->built_in && !register_built_ins(config)) {
        return false;
    }
    for (size_t i = 0; i < members.count; i++) {
        read_draft(&load, &members.at[i], &load.drafts[i]);
    }
    for (size_t i = 0; i < members.count; i++) {
        resolve_with_ancestors(&load, &load.drafts[i]);
    }
    return true;
}
