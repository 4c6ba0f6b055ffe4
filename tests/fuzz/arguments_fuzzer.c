/* The input is a line of words, which is tried as the nkb command and as /kb. The linker replaces the command's ways to
 * the disk, so it reads only the samples here and writes only to memory. */
#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "program.h"
#include "query.h"
#include "scene_options.h"
#include "support.h"

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
FILE *__wrap_cli_open(const char *path, const char *mode);
FILE *__wrap_tmpfile(void);
bool __wrap_nkb_read_sampling_options(nkb_request *request, nkb_click_study *study);
bool __real_nkb_read_sampling_options(nkb_request *request, nkb_click_study *study);

FILE *__wrap_tmpfile(void) {
    return fmemopen(NULL, 1 << 17, "w+");
}

FILE *__wrap_cli_open(const char *path, const char *mode) {
    static const char *const files[][2] = {
        {"kb.yml", sample_yml},
        {"hits.csv", "attacker_x,attacker_z,attacker_yaw,attacker_sprinting,knockback_level,victim_x,victim_z,"
                     "victim_vx,victim_vy,victim_vz,packet_x,packet_y,packet_z\n0,0,0,1,0,0,2,0,0,0,0,4000,7200\n"},
        {"ticks.csv", "tick,forward,x,y,z,vx,vy,vz,on_ground\n0,0,0,0,0,0,0,0,1\n1,1,,,,,,,\n"},
    };
    for (size_t i = 0; *mode == 'r' && i < COUNT(files); i++) {
        if (strcmp(path, files[i][0]) == 0) {
            return fmemopen((void *)files[i][1], strlen(files[i][1]), "r");
        }
    }
    errno = ENOENT;
    return *mode == 'r' || !*path ? NULL : __wrap_tmpfile();
}

/* More trials would only repeat the same code. */
bool __wrap_nkb_read_sampling_options(nkb_request *request, nkb_click_study *study) {
    bool is_read = __real_nkb_read_sampling_options(request, study);
    study->sampling.trials = study->sampling.trials % 4 + 1;
    return is_read;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static bool has_word(const char *text, const char *word) {
    for (const char *at = text; (at = strstr(at, word)); at++) {
        if ((at == text || !isalpha((unsigned char)at[-1])) && !isalpha((unsigned char)at[strlen(word)])) {
            return true;
        }
    }
    return false;
}

static void require_answer(int outcome, const char *out, const char *messages) {
    REQUIRE(outcome >= NKB_DONE && outcome <= NKB_USAGE_ERROR);
    REQUIRE(outcome == NKB_DONE ? *out : *messages || (outcome == NKB_BAD_INPUT && *out));
    /* A proposed profile has whatever name was typed. */
    REQUIRE(strstr(out, "profiles:") || (!has_word(out, "nan") && !has_word(out, "inf")));
}

static void run_as_command(word_list words) {
    char *arguments[MAX_WORDS + 2] = {"nkb"};
    memcpy(arguments + 1, words.at, sizeof words.at);
    FILE *const real[] = {stdin, stdout, stderr};
    char *texts[2];
    size_t lengths[2];
    stdin = __wrap_cli_open("kb.yml", "r");
    stdout = open_memstream(&texts[0], &lengths[0]);
    stderr = open_memstream(&texts[1], &lengths[1]);
    int outcome = cli_main((int)words.count + 1, arguments);
    bool is_closed = (fclose(stdin) | fclose(stdout) | fclose(stderr)) == 0;
    stdin = real[0];
    stdout = real[1];
    stderr = real[2];
    REQUIRE(is_closed);
    require_answer(outcome, texts[0], texts[1]);
    free(texts[0]);
    free(texts[1]);
}

static void run_in_chat(const nkb_query *query, const word_list *words) {
    nkb_request request = {.query = query, .config = sample_config()};
    nkb_outcome outcome = nkb_answer_words(&request, (const char *const *)words->at + 1, words->count - 1);
    require_answer((int)outcome, nkb_buffer_text(&request.out), nkb_buffer_text(&request.refusal));
    REQUIRE(request.page.length == 0);
    nkb_request_free(&request);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const nkb_query *const queries[] = {&nkb_show_query,   &nkb_which_query, &nkb_hit_query,  &nkb_compare_query,
                                               &nkb_motion_query, &nkb_cps_query,   &nkb_tune_query, NULL};
    nkb_pool pool = {0};
    word_list words = take_words(&pool, &data, &size);
    /* The first takes seconds, and the second walks real folders and has a fuzzer of its own. */
    if (strcmp(words.at[0], "bench") != 0 && strcmp(words.at[0], "import") != 0) {
        run_as_command(words);
    }
    for (size_t i = 0; queries[i]; i++) {
        if (strcmp(words.at[0], queries[i]->name) == 0) {
            run_in_chat(queries[i], &words);
        }
    }
    nkb_pool_free(&pool);
    return 0;
}
