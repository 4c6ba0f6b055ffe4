/* Each allocation of a job fails in turn: first alone, then with all that follow it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "config_report.h"
#include "edit_words.h"
#include "failing_memory.h"
#include "hit_scene.h"
#include "move_scene.h"
#include "nkb/import.h"
#include "nkb/slide.h"
#include "program.h"
#include "query.h"
#include "support.h"

#define SEEDS "tests/fuzz/seeds/"

static const char in_force_yml[] = "default-profile: a\n"
                                   "profiles:\n"
                                   "  A: &a {friction: &f 3, sprint-rule: every-hit}\n"
                                   "  Speed: {<<: *a, air-vertical: none, attacker-slowdown: 1, description: 'ü'}\n"
                                   "arenas:\n"
                                   "  maps: {world: w*, profile: mmc}\n"
                                   "  pit: {world: w, profile: a, region: {from: [0, 0, 0], to: [*f, 9, 9]}}\n"
                                   "rules:\n"
                                   "  - {kit: [k, l], effect: jump, world: w, profile: mmc}\n"
                                   "  - {placeholder: a_b, equals: [c, d], item: stick, profile: mmc}\n";

static const nkb_config *in_force;

typedef struct outcome {
    bool lacks_memory; /* and says so */
    int status;
    char text[1 << 16];
} outcome;

typedef void job(const char *input, outcome *result);

/* The bridge and the command report a failed buffer as a lack of memory. Frees the buffer. */
static void keep(outcome *result, nkb_buffer *text) {
    size_t used = strlen(result->text);
    (void)snprintf(result->text + used, sizeof result->text - used, "%s", nkb_buffer_text(text));
    result->lacks_memory |= text->failed;
    nkb_buffer_free(text);
}

static void keep_status(outcome *result, nkb_status status, nkb_buffer *message) {
    result->status = status;
    result->lacks_memory |= status == NKB_NO_MEMORY && strstr(nkb_buffer_text(message), "not enough memory");
    keep(result, message);
}

static void describe(const nkb_config *config, outcome *result) {
    nkb_buffer text = {0};
    nkb_report_summary(config, &text);
    nkb_report_list(config, &text);
    nkb_report_profile(config, nkb_config_profile(config, 1), &text);
    keep(result, &text);
}

/* The velocities of hits in the region, in the rest of its world, and elsewhere. */
static void hit_everywhere(nkb_vector velocities[3]) {
    for (int i = 0; i < 3; i++) {
        nkb_world *world = nkb_world_open(in_force, i < 2 ? "w" : "other");
        nkb_hit hit = nkb_hit_ahead(2.5, true, 1);
        nkb_hit_result result;
        EXPECT(nkb_hit_compute(&nkb_world_choose(world, 50 * i, 1, 1).profile->compiled, &hit, &result) == NKB_OK,
               "no hit");
        velocities[i] = result.velocity;
        nkb_world_close(world);
    }
}

static size_t run_failing(job *run, const char *input, size_t first, size_t last, outcome *result) {
    result->lacks_memory = false;
    result->status = 0;
    result->text[0] = '\0';
    start_failing(first, last);
    run(input, result);
    memory_use use = stop_failing();
    EXPECT(use.unfreed == 0, "%ld blocks leak when request %zu fails", use.unfreed, first);
    return use.requests;
}

/* Under the sanitizers each piece of a pool is an allocation too, and to fail them all takes over a minute. */
static size_t trial_step(void) {
#ifdef NKB_SANITIZE
    return getenv("NKB_EVERY_ALLOCATION") ? 1 : 23;
#else
    return 1;
#endif
}

/* Returns the job's status with enough memory. */
static int fail_each_allocation(job *run, const char *input) {
    static outcome right;
    static outcome result;
    nkb_vector before[3];
    nkb_vector after[3];
    in_force = load_valid(in_force_yml);
    hit_everywhere(before);
    size_t requests = run_failing(run, input, NEVER, NEVER, &right);
    ck_assert(requests > 0 && !right.lacks_memory);
    for (size_t compared = 0; compared < 2 * requests; compared += trial_step()) {
        (void)run_failing(run, input, compared / 2, compared % 2 ? NEVER : compared / 2, &result);
        EXPECT(result.lacks_memory || (result.status == right.status && strcmp(result.text, right.text) == 0),
               "with request %zu of %zu failing, status %d: %.600s", compared / 2, requests, result.status,
               result.text);
        hit_everywhere(after);
        for (int i = 0; i < 3; i++) {
            EXPECT_BITS(after[i].y, before[i].y);
            EXPECT_BITS(after[i].z, before[i].z);
        }
    }
    return right.status;
}

typedef struct words {
    char text[256];
    char *at[24];
    int count;
} words;

static void split(words *into, const char *first, const char *rest) {
    *into = (words){0};
    (void)snprintf(into->text, sizeof into->text, "%s %s", first, rest);
    for (char *word = strtok(into->text, " "); word; word = strtok(NULL, " ")) {
        into->at[into->count++] = word;
    }
}

typedef struct trial_input {
    const char *input;
    int status;
} trial_input;

static void load(const char *yaml, outcome *result) {
    nkb_buffer messages = {0};
    nkb_config *config = NULL;
    nkb_status status = nkb_config_load("kb.yml", yaml, strlen(yaml), &config, &messages);
    EXPECT((config != NULL) == (status == NKB_OK), "status %d does not go with the configuration", status);
    keep_status(result, status, &messages);
    if (config) {
        describe(config, result);
    }
    nkb_config_free(config);
}

static const trial_input files[] = {
    {in_force_yml},
    {"%YAML 1.1\n%TAG !y! tag:yaml.org,2002:\n---\nprofiles:\n  ? a\n  : description: !y!str >-\n      text\n  "
     "\"b\":\n"},
    {"profiles:\n  a: {resistance: x, frction: 1, extends: vanila}\n  b: {algorithm: mmd}\nother: 1\n", NKB_INVALID},
    {"paper: {knockback: {}}", NKB_INVALID},
    {"profiles: [a,\n", NKB_INVALID},
};

TABLE_TEST(loading, files) {
    ck_assert_int_eq(fail_each_allocation(load, files[_i].input), files[_i].status);
}

TEST(loading_the_presets) {
    set_failing_in_presets(true);
    ck_assert_int_eq(fail_each_allocation(load, "{}"), NKB_OK);
    set_failing_in_presets(false);
}

static void edit(const char *command, outcome *result) {
    words typed;
    split(&typed, "", command);
    nkb_edit change;
    nkb_pool pool = {0};
    nkb_buffer edited = {0};
    nkb_buffer answer = {0};
    nkb_config *after = NULL;
    nkb_status status =
        nkb_read_edit((const char *const *)typed.at, typed.count, &change, &pool, &answer)
            ? nkb_config_edit(in_force, in_force_yml, strlen(in_force_yml), &change, &edited, &after, &answer)
            : NKB_INVALID;
    EXPECT((after != NULL) == (status == NKB_OK), "status %d does not go with the configuration", status);
    if (after) {
        EXPECT(!edited.failed, "half a file was accepted");
        nkb_report_edit(in_force, after, &change, &answer);
        nkb_report_changes(in_force, after, &answer);
        keep(result, &edited);
    }
    keep_status(result, status, &answer);
    nkb_buffer_free(&edited);
    nkb_pool_free(&pool);
    nkb_config_free(after);
}

static const trial_input edits[] = {
    {"create b kohi"},
    {"copy speed b"},
    {"delete speed"},
    {"set speed resistance ignore"},
    {"set mmc description text"},
    {"unset speed air-vertical"},
    {"default mmc"},
    {"bind pit kohi v 1 2 3 4 5 6"},
    {"bind pit kohi v, minecraft:w"},
    {"set speed vertical-min 0.1 vertical +5%"},
    {"unbind maps"},
    {"rule add kohi kit k, l world w position 2"},
    {"rule remove 1"},
    {"merge "
     "{\"default-profile\":b,\"profiles\":{\"b\":{\"friction\":1}},\"arenas\":{\"c\":{\"world\":v,\"profile\":b}}}"},
    {"set a resistance much", NKB_INVALID},
    {"set a frction 1", NKB_INVALID},
    {"set a friction 1", NKB_INVALID},
    {"set a extends a", NKB_INVALID},
};

TABLE_TEST(editing, edits) {
    ck_assert_int_eq(fail_each_allocation(edit, edits[_i].input), edits[_i].status);
}

/* A seed of the import fuzzer: a line of options, then files between form feeds, each under a line with its path. */
static void import(const char *seed, outcome *result) {
    char paths[2][64];
    nkb_import_file given[2];
    nkb_import_job asked = {.files = given, .prefix = "old-"};
    for (const char *at = strchr(seed, '\n'); at; at = strchr(at, '\f')) {
        char *path = paths[asked.file_count];
        (void)snprintf(path, sizeof *paths, "%.*s", (int)strcspn(at + 1, "\n"), at + 1);
        at = strchr(at + 1, '\n');
        given[asked.file_count++] = (nkb_import_file){path, at, strcspn(at, "\f")};
    }
    asked.folder = asked.file_count > 1 ? "folder" : NULL;
    nkb_buffer yaml = {0};
    nkb_buffer messages = {0};
    keep_status(result, nkb_import(&asked, &yaml, &messages), &messages);
    keep(result, &yaml);
}

static const char *const imports[] = {"wind",       "nacho",        "panda-spigot", "sport",   "kohi",
                                      "old-lists",  "old-modesets", "panda",        "manager", "java-list",
                                      "forum-list", "unknown-tool", "panda-fork"};

TABLE_TEST(importing, imports) {
    nkb_buffer *path = test_buffer();
    nkb_buffer_print(path, SEEDS "import/%s.txt", imports[_i]);
    ck_assert_int_eq(fail_each_allocation(import, read_file(path->data)->data), NKB_OK);
}

static void look_up(const char *name, outcome *result) {
    nkb_buffer text = {0};
    nkb_world *world = nkb_world_open(in_force, name);
    result->lacks_memory = !world;
    if (world) {
        const nkb_fact facts[] = {{"kit", "l"}, {"effect", "JUMP"}, {"world", "w"}};
        const nkb_rule *rule = NULL;
        text.failed |= nkb_match_rule(in_force, facts, COUNT(facts), &rule) != NKB_OK;
        nkb_report_choice(in_force, rule, nkb_world_choose(world, 1, 1, 1), &text);
        nkb_report_choice(in_force, NULL, nkb_world_choose(world, 1, 1, 1), &text);
        nkb_warn_of_unmatched_rules(in_force, facts, COUNT(facts), &text);
    }
    nkb_warn_of_unmatched_arenas(in_force, (const char *[]){"Wüste", "nether"}, 2, &text);
    keep(result, &text);
    describe(in_force, result);
    nkb_world_close(world);
}

TEST(looking_up) {
    ck_assert_int_eq(fail_each_allocation(look_up, "W"), 0);
}

static void fill_in_place(const char *line, outcome *result) {
    words typed;
    split(&typed, "", line);
    nkb_pool pool = {0};
    nkb_buffer text = {0};
    const char **place = nkb_fill_in_place((const char *const *)typed.at, typed.count, &(nkb_place){"here", {1, 2, 3}},
                                           true, &pool, &text);
    for (const char **word = place; word && *word; word++) {
        nkb_buffer_print(&text, "%s ", *word);
    }
    keep_status(result, place ? NKB_OK : NKB_INVALID, &text);
    nkb_pool_free(&pool);
}

TEST(filling_in_a_place) {
    ck_assert_int_eq(fail_each_allocation(fill_in_place, "~ ~ ~ ~1, 5 ~-2"), NKB_OK);
    ck_assert_int_eq(fail_each_allocation(fill_in_place, "here ~ ~ ~ ~x ~ ~"), NKB_INVALID);
}

static void chat(const char *command, outcome *result) {
    static const nkb_query *const queries[] = {&nkb_show_query, &nkb_hit_query, &nkb_compare_query, &nkb_tune_query,
                                               NULL};
    words typed;
    split(&typed, "", command);
    nkb_request request = {.config = in_force};
    for (int i = 0; queries[i]; i++) {
        request.query = strcmp(typed.at[0], queries[i]->name) == 0 ? queries[i] : request.query;
    }
    result->status = nkb_answer_words(&request, (const char *const *)typed.at + 1, typed.count - 1);
    keep(result, &request.out);
    keep(result, &request.refusal);
    keep(result, &request.messages);
    nkb_request_free(&request);
}

static const trial_input chats[] = {
    {"show speed"},
    {"hit a sprint floor=ice victim holds-w"},
    {"compare a speed mmc speed=2", NKB_DONE},
    {"tune a slide=2"},
    {"show sped", NKB_BAD_INPUT},
    {"hit a flor ice", NKB_USAGE_ERROR},
};

TABLE_TEST(chatting, chats) {
    ck_assert_int_eq(fail_each_allocation(chat, chats[_i].input), chats[_i].status);
}

static void run_command(const char *command, outcome *result) {
    static char messages[1 << 14];
    words typed;
    split(&typed, "nkb", command);
    FILE *const real[] = {stdout, stderr};
    messages[0] = '\0';
    stdout = fmemopen(result->text, sizeof result->text, "w");
    stderr = fmemopen(messages, sizeof messages, "w");
    result->status = cli_main(typed.count, typed.at);
    bool is_closed = (fclose(stdout) | fclose(stderr)) == 0;
    stdout = real[0];
    stderr = real[1];
    EXPECT(is_closed, "the output is too long");
    result->lacks_memory = result->status == NKB_BAD_INPUT && !*result->text && strstr(messages, " memory");
    size_t used = strlen(result->text);
    (void)snprintf(result->text + used, sizeof result->text - used, "%.4000s", messages);
}

static const trial_input commands[] = {
    {"check " SEEDS "config/utf16.yml"},
    {"show kohi --json"},
    {"which --world w --at 1,2,3 --json"},
    {"hit --profile mmc --cps 10 --trials 200 --threads 2"},
    {"hit --help"},
    {"compare vanilla mmc --json"},
    {"cps --profile mmc --trials 1"},
    {"motion arc"},
    {"replay --profile vanilla " SEEDS "csv/mob.csv"},
    {"replay --profile vanilla " SEEDS "csv/spreadsheet.csv"},
    {"replay --profile vanilla --verify " SEEDS "csv/projectile.csv"},
    {"replay --profile vanilla config/presets.yml", NKB_BAD_INPUT},
    {"simulate " SEEDS "csv/ticks.csv"},
    {"tune --base mmc --slide 2 --height 1"},
    {"tune --base mmc --slide 900", NKB_BAD_INPUT},
    {"fit " SEEDS "csv/fit.csv"},
    {"fit " SEEDS "csv/melee.csv", NKB_BAD_INPUT},
    {"import config", NKB_BAD_INPUT},
};

TABLE_TEST(running_a_command, commands) {
    ck_assert_int_eq(fail_each_allocation(run_command, commands[_i].input), commands[_i].status);
}

TEST(a_batch_needs_no_memory) {
    static hit_scene scene;
    static hit_results results;
    hit_scene_fill(&scene, 1);
    nkb_profile profile = scene_profile(NKB_VANILLA, 0);
    nkb_hit_batch batch = hit_scene_batch(&scene, &results);
    start_failing(0, NEVER);
    size_t computed = nkb_hit_batch_compute(&profile, &batch, NKB_PATH_FASTEST);
    size_t requests = stop_failing().requests;
    ck_assert_uint_eq(requests, 0);
    ck_assert_uint_eq(computed, SCENE_HITS);
}

static void step_crowds(const char *unused, outcome *result) {
    (void)unused;
    static nkb_crowd crowds[4];
    uint64_t random = 1;
    for (int i = 0; i < COUNT(crowds); i++) {
        mover who = scene_mover(&random, true);
        scene_place(&crowds[i], 0, &who);
    }
    nkb_crowds_step(crowds, COUNT(crowds), 20, NKB_PATH_FASTEST, COUNT(crowds));
    for (size_t i = 0, used = 0; i < COUNT(crowds); i++) {
        nkb_body body = nkb_crowd_body(&crowds[i], 0);
        nkb_vector at = nkb_body_position(&body);
        used += snprintf(result->text + used, sizeof result->text - used, "%a %a %a\n", at.x, at.y, at.z);
    }
}

TEST(crowds_go_on_without_their_threads) {
    ck_assert_int_eq(fail_each_allocation(step_crowds, NULL), 0);
}
