/* Prints the tables of docs/dev/ping.md. */
#include <math.h>
#include <stdio.h>

#include "duel_scene.h"

enum {
    DUELS = 600,
    TRICKSTER_PING = 50
};

static void print_heading(const char *title, const char *column) {
    printf("\n%s\n\n| Profile | %s | None | KnockbackSync | KnockbackSync, landings only | NativeKB |\n", title,
           column);
    printf("| --- | --- | --- | --- | --- | --- |\n");
}

static void print_errors(duel_arena arena, const int *pings, size_t count, bool all_hold_jump) {
    for (size_t i = 0; i < count; i++) {
        duel_trial trial = {arena, pings[i], DUELS, .all_hold_jump = all_hold_jump};
        printf("| %s | %d |", i == 0 ? duel_arena_name(arena) : "", pings[i]);
        for (duel_method method = 0; method < DUEL_METHOD_COUNT; method++) {
            printf(" %.0f |", 1000 * duel_score_of(trial, method).error);
        }
        printf("\n");
    }
}

static void print_tricks(duel_arena arena) {
    static const char *const tricks[] = {"honest", "late replies", "spikes", "held moves"};
    for (duel_trick trick = 0; trick < DUEL_TRICK_COUNT; trick++) {
        printf("| %s | %s |", trick == 0 ? duel_arena_name(arena) : "", tricks[trick]);
        for (duel_method method = 0; method < DUEL_METHOD_COUNT; method++) {
            duel_score score = duel_score_of((duel_trial){arena, TRICKSTER_PING, DUELS, trick}, method);
            printf(" %+ld, %+ld |", lround(1000 * score.lift), lround(1000 * score.push));
        }
        printf("\n");
    }
}

int main(void) {
    static const int pings[] = {0, 20, 50, 100, 200, 300};
    static const int few_pings[] = {100, 300};
    printf("Means over %d hits, in thousandths of a block a tick.\n", DUELS * DUEL_HITS);
    print_heading("The error of a hit:", "Ping");
    for (duel_arena arena = 0; arena < DUEL_ARENA_COUNT; arena++) {
        print_errors(arena, pings, sizeof pings / sizeof *pings, false);
    }
    print_heading("The same when every victim holds the jump key:", "Ping");
    for (duel_arena arena = 0; arena <= DUEL_AIR_VALUES; arena++) {
        print_errors(arena, few_pings, sizeof few_pings / sizeof *few_pings, true);
    }
    print_heading("The change of lift and of push, for a client that fakes lag:", "Client");
    for (duel_arena arena = 0; arena <= DUEL_AIR_VALUES; arena++) {
        print_tricks(arena);
    }
    return 0;
}
