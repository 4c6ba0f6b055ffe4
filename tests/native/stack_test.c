/* The deepest calls, on the worst inputs that the limits allow. Each runs on a painted stack, which shows how much of
 * it was used. Windows leaves a JNI call 28 KB. */
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "config_report.h"
#include "edit_words.h"
#include "hit_record.h"
#include "nkb/import.h"
#include "nkb/slide.h"
#include "program.h"
#include "query.h"
#include "support.h"

enum {
    MAX_CALL_BYTES = 28 * 1024,
    BRIDGE_BYTES = 3 * 1024, /* for the JNI function's own frames, which are not in this program */
    PAINT = 0xA5,
    MAX_WORDS = 24,
};

typedef int job(const char *input);

typedef struct call {
    job *run;
    const char *input;
    int status;
    const unsigned char *top;
} call;

static void *run_call(void *context) {
    call *measured = context;
    measured->top = __builtin_frame_address(0);
    measured->status = measured->run(measured->input);
    return NULL;
}

static size_t bytes_used_by(call *measured) {
    static _Alignas(4096) unsigned char stack[1 << 20];
    memset(stack, PAINT, sizeof stack);
    pthread_attr_t attributes;
    pthread_t thread = 0;
    EXPECT(pthread_attr_init(&attributes) == 0 && pthread_attr_setstack(&attributes, stack, sizeof stack) == 0 &&
               pthread_create(&thread, &attributes, run_call, measured) == 0 && pthread_join(thread, NULL) == 0,
           "no thread");
    (void)pthread_attr_destroy(&attributes);
    const unsigned char *deepest = stack;
    while (*deepest == PAINT) {
        deepest++;
    }
    return (size_t)(measured->top - deepest);
}

/* The status shows that the call got as far as it was meant to. */
static void expect_to_fit(job *run, const char *input, int status) {
    call measured = {run, input};
    size_t used = bytes_used_by(&measured);
    (void)printf("%5zu bytes: %.60s\n", used, input + strspn(input, "\n"));
    (void)fflush(stdout);
    EXPECT(measured.status == status, "status %d for %.200s", measured.status, input);
    EXPECT(used + BRIDGE_BYTES <= MAX_CALL_BYTES, "%zu bytes of stack for %.200s", used, input);
}

static int use_too_much(const char *unused) {
    (void)unused;
    volatile char large[MAX_CALL_BYTES];
    for (size_t i = 0; i < sizeof large; i++) {
        large[i] = 0;
    }
    return large[0];
}

TEST(the_paint_shows_a_large_frame) {
    ck_assert_uint_ge(bytes_used_by(&(call){use_too_much}), MAX_CALL_BYTES);
}

/* 990 bytes of the character that folds to the most. */
static const char *longest_name(void) {
    nkb_buffer *name = test_buffer();
    for (int i = 0; i < 330; i++) {
        nkb_buffer_add(name, "\uFDFA");
    }
    return name->data;
}

/* `middle` is inside `count` more mappings, each opened by `opening`. */
typedef struct nested_file {
    const char *before, *opening;
    size_t count;
    const char *middle, *after;
    nkb_status status;
} nested_file;

static const char *text_of(const nested_file *file) {
    nkb_buffer *text = test_buffer();
    nkb_buffer_add(text, file->before);
    for (size_t i = 0; i < file->count; i++) {
        nkb_buffer_add(text, file->opening);
    }
    nkb_buffer_add(text, file->middle);
    for (size_t i = 0; i < file->count; i++) {
        nkb_buffer_add(text, "}");
    }
    nkb_buffer_add(text, file->after);
    return text->data;
}

static int load(const char *yaml) {
    nkb_config *config = NULL;
    nkb_status status = nkb_config_load("kb.yml", yaml, strlen(yaml), &config, test_buffer());
    nkb_config_free(config);
    return status;
}

#define DEEPEST NKB_MOST_NESTING

static const nested_file files[] = {
    {"", "{<<: ", DEEPEST - 1, "{}", ""},
    {"", "{<<: ", DEEPEST, "{}", "", NKB_INVALID},
    {"", "{a: ", 100000, "1", "", NKB_INVALID},
    {"", "{a: ", DEEPEST - 1, "{description: &cRed 'never closed", "", NKB_INVALID},
    {"profiles: {p: ", "{<<: ", DEEPEST - 3, "{friction: 1.0e-300, frction: 1, résistance: 1}", "}", NKB_INVALID},
    {"profiles: ", "{<<: ", DEEPEST - 3, "{Ǆ: {extends: vanila, facing: exct}}", "", NKB_INVALID},
    {"arenas: {a: {world: w, profile: mmc, region: {to: [0, 0, 0], from: ", "{<<: ", DEEPEST - 5, "{x: 1, y: 1, zz: 1}",
     "}}}", NKB_INVALID},
    {"rules: [", "{<<: ", DEEPEST - 3, "{placeholder: é_b, equals: c, efect: jump, profile: mmc}", "]", NKB_INVALID},
    {"other: ", "{a: ", DEEPEST - 2, "{horizontal: 0.4, vertical: 0.4}", "", NKB_INVALID},
};

TABLE_TEST(loading, files) {
    expect_to_fit(load, text_of(&files[_i]), files[_i].status);
}

static int import(const char *yaml) {
    nkb_import_job asked = {.files = &(nkb_import_file){"config.yml", yaml, strlen(yaml)}, .file_count = 1};
    return nkb_import(&asked, test_buffer(), test_buffer());
}

static const nested_file imports[] = {
    {"", "{knockback: ", DEEPEST - 1, "{horizontal: 0.4, vertical: 0.4, friction: 0.3, extra-horizontal: 0.5}", ""},
    {"", "{horizontal: 1, vertical: 1, friction: 2, a: ", DEEPEST - 1,
     "{horizontal: 1, vertical: 1, friction: 0.5, b: 1}", ""},
    {"", "{<<: ", DEEPEST - 1, "{horizontal: 0.4, vertical: 0.4}", ""},
    {"worlds: {default: {knockback: {horizontal: 0.5, deep: ", "{a: ", DEEPEST - 4, "1", "}}}"},
    {"horizontal 0.4, vertical 0.35, frction 2", "", 0, "", "", NKB_INVALID},
};

TABLE_TEST(importing, imports) {
    expect_to_fit(import, text_of(&imports[_i]), imports[_i].status);
}

static const char *const tools[] = {"wind",         "nacho", "panda-spigot", "sport",      "kohi",      "old-lists",
                                    "old-modesets", "panda", "manager",      "panda-fork", "java-list", "forum-list"};

/* A seed of the import fuzzer: a line of options, then files between form feeds, each under a line with its path. */
static int import_seed(const char *seed) {
    char paths[2][64];
    nkb_import_file given[2];
    nkb_import_job asked = {.files = given};
    for (const char *at = strchr(seed, '\n'); at; at = strchr(at, '\f')) {
        char *path = paths[asked.file_count];
        (void)snprintf(path, sizeof *paths, "%.*s", (int)strcspn(at + 1, "\n"), at + 1);
        at = strchr(at + 1, '\n');
        given[asked.file_count++] = (nkb_import_file){path, at, strcspn(at, "\f")};
    }
    asked.folder = asked.file_count > 1 ? "folder" : NULL;
    return nkb_import(&asked, test_buffer(), test_buffer());
}

TABLE_TEST(importing_from_each_tool, tools) {
    nkb_buffer *path = test_buffer();
    nkb_buffer_print(path, "tests/fuzz/seeds/import/%s.txt", tools[_i]);
    expect_to_fit(import_seed, read_file(path->data)->data, NKB_OK);
}

/* Words end at a space. A tab stands for a space inside a word. */
static int split(const char *line, char **words) {
    nkb_buffer *copy = test_buffer();
    nkb_buffer_add(copy, line);
    int count = 0;
    for (char *word = strtok(copy->data, " "); word; word = strtok(NULL, " ")) {
        words[count++] = word;
        for (char *tab = strchr(word, '\t'); tab; tab = strchr(tab, '\t')) {
            *tab = ' ';
        }
    }
    return count;
}

static const char *file_in_force;
static const nkb_config *in_force;

static void load_deepest_file(void) {
    nkb_buffer *start = test_buffer();
    nkb_buffer_print(start, "profiles:\n  p: {friction: 3}\n  %s: {}\n  deep: ", longest_name());
    file_in_force = text_of(&(nested_file){start->data, "{<<: ", DEEPEST - 3, "{vertical: 0.3}", "\n"});
    in_force = load_valid(file_in_force);
}

static int edit(const char *command) {
    char *words[MAX_WORDS];
    int count = split(command, words);
    nkb_edit change;
    nkb_pool pool = {0};
    nkb_buffer *answer = test_buffer();
    nkb_config *after = NULL;
    nkb_status status = NKB_INVALID;
    if (nkb_read_edit((const char *const *)words, count, &change, &pool, answer)) {
        status =
            nkb_config_edit(in_force, file_in_force, strlen(file_in_force), &change, test_buffer(), &after, answer);
    }
    if (after) {
        nkb_report_edit(in_force, after, &change, answer);
        nkb_report_changes(in_force, after, answer);
    }
    nkb_config_free(after);
    nkb_pool_free(&pool);
    return status;
}

typedef struct typed_line {
    const char *line;
    int status;
} typed_line;

static const typed_line edits[] = {
    {"set deep vertical 0.9"},
    {"set p vertical-min 0.1 vertical +5% arrow-vertical 2"},
    {"set p frction 1", NKB_INVALID},
    {"set p vertical-min 1 vertical-max 0", NKB_INVALID},
    {"copy deep Ǆ"},
    {"delete p"},
    {"bind pit kohi v 1 2 3 4 5 6"},
    {"rule add kohi kit k, l world w effect jump"},
};

TABLE_TEST(editing, edits) {
    load_deepest_file();
    expect_to_fit(edit, edits[_i].line, edits[_i].status);
}

TEST(merging) {
    load_deepest_file();
    nested_file merged = {"merge profiles:\t{q:\t", "{<<:\t", DEEPEST - 3, "{friction:\t1}", "}"};
    expect_to_fit(edit, text_of(&merged), NKB_OK);
    merged.middle = "{frction:\t1}";
    expect_to_fit(edit, text_of(&merged), NKB_INVALID);
}

static int look_up(const char *name) {
    return nkb_config_find_profile(in_force, name, test_buffer()) ? NKB_OK : NKB_INVALID;
}

TEST(finding_the_longest_name) {
    load_deepest_file();
    expect_to_fit(look_up, longest_name(), NKB_OK);
    expect_to_fit(look_up, longest_name() + strlen("\uFDFA"), NKB_INVALID);
}

static int explain(const char *profile) {
    nkb_hit_record record = {profile_in(in_force, profile)->compiled, {nkb_push_ahead(NKB_FIREBALL, 1, true)}};
    nkb_buffer *text = test_buffer();
    nkb_explain_hit(&record, text);
    nkb_add_record_row(&record, profile, text);
    return strstr(text->data, "The push") ? NKB_OK : NKB_INVALID;
}

TEST(explaining_a_hit) {
    load_deepest_file();
    expect_to_fit(explain, "minemen", NKB_OK);
}

/* The jar runs these through JNI, and /kb answers with the same functions. */
static int run_command(const char *command) {
    static char output[1 << 20];
    char *words[MAX_WORDS];
    int count = split(command, words);
    FILE *const real[] = {stdout, stderr};
    stdout = stderr = fmemopen(output, sizeof output, "w");
    int status = cli_main(count, words);
    (void)fclose(stdout);
    stdout = real[0];
    stderr = real[1];
    return status;
}

static const typed_line commands[] = {
    {"nkb check config/presets.yml"},
    {"nkb show minemen --json"},
    {"nkb which --world w --at 1,2,3 --effect jump --kit é"},
    {"nkb hit --profile mmc --cps 10 --trials 200 --threads 1"},
    {"nkb compare vanilla minemen --html /dev/null"},
    {"nkb cps --profile mmc --trials 1 --threads 1"},
    {"nkb motion arc"},
    {"nkb tune --base minemen --slide 2 --sprint-slide 4 --height 1"},
    {"nkb tune --base minemen --explosion tnt --slide 5"},
    {"nkb replay --profile vanilla tests/data/projectiles-1.8.csv"},
    {"nkb replay --profile mmc --verify tests/data/hits-1.8.csv", NKB_BAD_INPUT},
    {"nkb simulate tests/fuzz/seeds/csv/ticks.csv"},
    {"nkb fit tests/data/hits-mmc.csv"},
    {"nkb fit tests/data/fit-dec3.csv"},
    {"nkb import tests/data/import-foreign-profiles.yml"},
    {"nkb bench"},
};

TABLE_TEST(running_a_command, commands) {
    expect_to_fit(run_command, commands[_i].line, commands[_i].status);
}
