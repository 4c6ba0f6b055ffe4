/* The input is a line of /kb words, then a knockback.yml. */
#include <string.h>

#include "edit_words.h"
#include "math/random.h"
#include "meaning.h"
#include "nkb/rules.h"
#include "support.h"

static size_t draw(uint64_t *random, size_t count) {
    return (size_t)(nkb_random_bits(random) % count);
}

static const char *some_profile(const nkb_config *config, uint64_t *random) {
    /* The file's own come first, and are the likeliest. */
    return nkb_config_profile(config, draw(random, 1 + draw(random, nkb_config_profile_count(config))))->name;
}

/* Mutated words seldom name something in a mutated file. This edit always does. */
static void try_fitting_edit(const nkb_config *config, const void *file, size_t size, uint64_t *random) {
    static const char *const settings[][2] = {{"friction", "7"},     {"horizontal", "1"}, {"total-horizontal", "1"},
                                              {"description", "d"},  {"extends", "kohi"}, {"algorithm", "modern"},
                                              {"hit-delay", "none"}, {"friction", "+5%"}, {"ping-compensation", "yes"}};
    static const nkb_key_edit condition = {"kit", "a, b"};
    static const nkb_region region = {{1, 2, 3}, {4, 5, 6}};
    const char *const *setting = settings[draw(random, COUNT(settings))];
    const nkb_arena *arena = nkb_config_arena(config, draw(random, nkb_config_arena_count(config) + 1));
    nkb_edit edit = {.kind = (nkb_edit_kind)draw(random, NKB_REMOVE_RULE + 1), .key = setting[0], .value = setting[1]};
    edit.kind = draw(random, 3) == 0 ? NKB_SET_KEY : edit.kind;
    edit.profile = some_profile(config, random);
    edit.name = edit.kind <= NKB_COPY_PROFILE ? "new" : some_profile(config, random);
    if (edit.kind == NKB_MERGE_FILE) {
        edit.value = "{profiles: {new: {friction: 7}, kohi: {}}, arenas: {new: {world: w, profile: new}}}";
    } else if (edit.kind >= NKB_ADD_RULE) {
        edit.conditions = &condition;
        edit.condition_count = 1;
        edit.rule_number = draw(random, nkb_config_rule_count(config) + 2);
    } else if (edit.kind >= NKB_BIND_ARENA) {
        edit.name = arena ? arena->name : "new";
        edit.world = (const char *[]){"other", "a, minecraft:b", NULL}[draw(random, 3)];
        edit.region = draw(random, 2) ? &region : NULL;
        edit.drops_region = !edit.region && draw(random, 2);
    }
    try_edit(config, file, size, &edit);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    uint64_t random = 0;
    for (size_t i = 0; i < size; i++) {
        random = random * 31 + data[i];
    }
    nkb_pool pool = {0};
    word_list words = take_words(&pool, &data, &size);
    nkb_edit edit;
    nkb_buffer refusal = {0};
    nkb_config *before = load_or_refuse(data, size);
    if (before && nkb_read_edit((const char *const *)words.at, words.count, &edit, &pool, &refusal) &&
        (unsigned)edit.kind <= NKB_REMOVE_RULE) {
        try_edit(before, data, size, &edit);
    }
    /* Aliases are how an edit can change more than it names. */
    int tries = memchr(data, '&', size) && memchr(data, '*', size) ? 24 : 2;
    for (int i = 0; before && i < tries; i++) {
        try_fitting_edit(before, data, size, &random);
    }
    nkb_config_free(before);
    nkb_buffer_free(&refusal);
    nkb_pool_free(&pool);
    return 0;
}
