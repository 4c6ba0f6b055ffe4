/* Prints the tables of docs/ping.md. */
#include <stdio.h>

#include "duel_scene.h"

enum {
    DUELS = 600,
    TRICKSTER_PING = 50
};

#define METHODS "None | KnockbackSync | KnockbackSync, landings only | NativeKB |\n"
#define RULE "| --- | --- | --- | --- | --- | --- |\n"

static void print_errors(void) {
    static const int pings[] = {0, 50, 100, 200, 300};
    printf("Mean error of a hit, in thousandths of a block a tick, over %d hits.\n\n", DUELS * DUEL_HITS);
    printf("| Profile | Ping | " METHODS RULE);
    for (duel_arena arena = 0; arena < DUEL_ARENA_COUNT; arena++) {
        for (size_t i = 0; i < sizeof pings / sizeof *pings; i++) {
            printf("| %s | %d |", i == 0 ? duel_arena_name(arena) : "", pings[i]);
            for (duel_method method = 0; method < DUEL_METHOD_COUNT; method++) {
                printf(" %.1f |", 1000 * duel_score_of(arena, method, pings[i], DUEL_HONEST, DUELS).error);
            }
            printf("\n");
        }
    }
}

static void print_tricks(void) {
    static const char *const tricks[] = {"honest", "late replies", "spikes", "held moves"};
    printf("\nThe same at %d ms, with the mean change of lift and of push in brackets.\n\n", TRICKSTER_PING);
    printf("| Profile | Client | " METHODS RULE);
    for (duel_arena arena = 0; arena <= DUEL_AIR_VALUES; arena++) {
        for (duel_trick trick = 0; trick < DUEL_TRICK_COUNT; trick++) {
            printf("| %s | %s |", trick == 0 ? duel_arena_name(arena) : "", tricks[trick]);
            for (duel_method method = 0; method < DUEL_METHOD_COUNT; method++) {
                duel_score score = duel_score_of(arena, method, TRICKSTER_PING, trick, DUELS);
                printf(" %.1f (%+.1f, %+.1f) |", 1000 * score.error, 1000 * score.lift, 1000 * score.push);
            }
            printf("\n");
        }
    }
}

int main(void) {
    print_errors();
    print_tricks();
    return 0;
}
