#include "client_versions.h"

#include <string.h>

#include "nkb/rules.h"

#define DIGITS "0123456789"
#define VERSION(major, minor, patch) (((major)*BASE + (minor)) * BASE + (patch))

/* A term is the mark and its two ends, each of the same number of digits, so that they compare as text. */
#define TERM_MARK 'V' /* no folded text has a capital */

enum {
    BASE = 100,
    ANY = BASE - 1,
    END_DIGITS = 6,
    NEWEST = VERSION(ANY, ANY, ANY)
};

/* A server sees only a client's protocol, which several versions can share. */
static const struct {
    int protocol, first, last_patch;
} releases[] = {
    {4, VERSION(1, 7, 2), 5},      {5, VERSION(1, 7, 6), 10},   {47, VERSION(1, 8, 0), 9},
    {107, VERSION(1, 9, 0), 0},    {108, VERSION(1, 9, 1), 1},  {109, VERSION(1, 9, 2), 2},
    {110, VERSION(1, 9, 3), 4},    {210, VERSION(1, 10, 0), 2}, {315, VERSION(1, 11, 0), 0},
    {316, VERSION(1, 11, 1), 2},   {335, VERSION(1, 12, 0), 0}, {338, VERSION(1, 12, 1), 1},
    {340, VERSION(1, 12, 2), 2},   {393, VERSION(1, 13, 0), 0}, {401, VERSION(1, 13, 1), 1},
    {404, VERSION(1, 13, 2), 2},   {477, VERSION(1, 14, 0), 0}, {480, VERSION(1, 14, 1), 1},
    {485, VERSION(1, 14, 2), 2},   {490, VERSION(1, 14, 3), 3}, {498, VERSION(1, 14, 4), 4},
    {573, VERSION(1, 15, 0), 0},   {575, VERSION(1, 15, 1), 1}, {578, VERSION(1, 15, 2), 2},
    {735, VERSION(1, 16, 0), 0},   {736, VERSION(1, 16, 1), 1}, {751, VERSION(1, 16, 2), 2},
    {753, VERSION(1, 16, 3), 3},   {754, VERSION(1, 16, 4), 5}, {755, VERSION(1, 17, 0), 0},
    {756, VERSION(1, 17, 1), 1},   {757, VERSION(1, 18, 0), 1}, {758, VERSION(1, 18, 2), 2},
    {759, VERSION(1, 19, 0), 0},   {760, VERSION(1, 19, 1), 2}, {761, VERSION(1, 19, 3), 3},
    {762, VERSION(1, 19, 4), 4},   {763, VERSION(1, 20, 0), 1}, {764, VERSION(1, 20, 2), 2},
    {765, VERSION(1, 20, 3), 4},   {766, VERSION(1, 20, 5), 6}, {767, VERSION(1, 21, 0), 1},
    {768, VERSION(1, 21, 2), 3},   {769, VERSION(1, 21, 4), 4}, {770, VERSION(1, 21, 5), 5},
    {771, VERSION(1, 21, 6), 6},   {772, VERSION(1, 21, 7), 8}, {773, VERSION(1, 21, 9), 10},
    {774, VERSION(1, 21, 11), 11}, {775, VERSION(26, 1, 0), 2}, {776, VERSION(26, 2, 0), 0},
    {777, VERSION(26, 3, 0), 0},
};

enum {
    LAST_RELEASE = sizeof releases / sizeof *releases - 1
};

typedef struct version_range {
    int first, last;
} version_range;

static bool skip(const char **text, const char *word) {
    bool is_next = strncmp(*text, word, strlen(word)) == 0;
    *text += is_next ? strlen(word) : 0;
    return is_next;
}

static void skip_spaces(const char **text) {
    *text += strspn(*text, " ");
}

static bool read_part(const char **text, int *part) {
    size_t length = strspn(*text, DIGITS);
    if (length < 1 || length > 2) {
        return false;
    }
    for (*part = 0; length > 0; length--) {
        *part = *part * 10 + *(*text)++ - '0';
    }
    return true;
}

/* With no third number, it is a range of them all. */
static bool read_version(const char **text, version_range *range) {
    int major = 0;
    int minor = 0;
    int patch = 0;
    skip_spaces(text);
    (void)skip(text, "v");
    if (!read_part(text, &major) || !skip(text, ".") || !read_part(text, &minor)) {
        return false;
    }
    bool has_patch = !skip(text, ".x") && !skip(text, ".*") && strncmp(*text, "..", 2) != 0 && skip(text, ".");
    if (has_patch && !read_part(text, &patch)) {
        return false;
    }
    *range = (version_range){VERSION(major, minor, patch), VERSION(major, minor, has_patch ? patch : ANY)};
    skip_spaces(text);
    return true;
}

static const char *mistake_in(int version) {
    if (version / BASE == VERSION(1, 1, 0) / BASE || version / BASE == VERSION(1, 2, 0) / BASE) {
        return "No client has the version 1.1 or 1.2. For 1.10 or 1.20, write it in quotes, so that no tool drops "
               "the 0.";
    }
    bool exists = (version >= VERSION(1, 7, 0) && version <= VERSION(1, 21, ANY)) || version >= VERSION(26, 1, 0);
    return exists ? NULL : "No client has that version. They go from 1.7 to 1.21.11, and then on from 26.1.";
}

static const char *read_range(const char *text, version_range *range) {
    version_range end = {NEWEST, NEWEST};
    bool is_read = read_version(&text, range);
    if (is_read && (skip(&text, "-") || skip(&text, "to") || skip(&text, "..") || skip(&text, "~"))) {
        is_read = read_version(&text, &end);
    } else if (!skip(&text, "+")) {
        end = *range;
    }
    if (!is_read || *text) {
        return "Write bedrock, java, a version such as 1.8, or a range such as 1.9-1.20.4 or 1.20.5+.";
    }
    const char *mistake = mistake_in(range->first) ? mistake_in(range->first) : mistake_in(end.first);
    range->last = end.last;
    return !mistake && range->first > range->last ? "Write the older version first." : mistake;
}

const char *nkb_versions_mistake(const char *folded) {
    return read_range(folded, &(version_range){0});
}

/* The first version with the same protocol. */
static int as_seen(int version) {
    if (version > releases[LAST_RELEASE].first) {
        return version;
    }
    size_t i = LAST_RELEASE;
    while (i > 0 && releases[i].first > version) {
        i--;
    }
    return releases[i].first;
}

const char *nkb_versions_term(nkb_pool *pool, const char *folded, bool is_in_rule) {
    version_range range = {0};
    (void)read_range(folded, &range);
    bool has_two_numbers = folded[strspn(folded, DIGITS ".")] == '\0' && range.last - range.first == ANY;
    int first = as_seen(range.first);
    int last = !is_in_rule && has_two_numbers ? first : as_seen(range.last);
    /* A rule for 1.8 alone is for the older clients too. */
    first = is_in_rule && first == last && last == VERSION(1, 8, 0) ? releases[0].first : first;
    return nkb_pool_print(pool, "%c%0*d%0*d", TERM_MARK, END_DIGITS, first, END_DIGITS, last);
}

bool nkb_is_versions_term(const char *term) {
    return term[0] == TERM_MARK && strspn(term + 1, DIGITS) == 2 * (size_t)END_DIGITS;
}

static const char *first_of(const char *term) {
    return term + 1;
}

static const char *last_of(const char *term) {
    return term + 1 + END_DIGITS;
}

static bool is_in_order(const char *older, const char *newer) {
    return strncmp(older, newer, END_DIGITS) <= 0;
}

bool nkb_versions_overlap(const char *term, const char *other) {
    return nkb_is_versions_term(term) && nkb_is_versions_term(other) && is_in_order(first_of(term), last_of(other)) &&
           is_in_order(first_of(other), last_of(term));
}

bool nkb_versions_include(const char *wide, const char *term) {
    return nkb_is_versions_term(wide) && nkb_is_versions_term(term) && is_in_order(first_of(wide), first_of(term)) &&
           is_in_order(last_of(term), last_of(wide));
}

static void add_version(nkb_buffer *out, int version) {
    nkb_buffer_print(out, "%d.%d", version / BASE / BASE, version / BASE % BASE);
    if (version % BASE > 0) {
        nkb_buffer_print(out, ".%d", version % BASE);
    }
}

void nkb_add_protocol_versions(nkb_buffer *out, int protocol) {
    size_t i = LAST_RELEASE;
    if (protocol > releases[i].protocol) {
        add_version(out, releases[i].first + 1);
        nkb_buffer_add(out, "+");
        return;
    }
    while (i > 0 && releases[i].protocol > protocol) {
        i--;
    }
    int last = releases[i].first / BASE * BASE + releases[i].last_patch;
    add_version(out, releases[i].first);
    if (last != releases[i].first) {
        nkb_buffer_add(out, "-");
        add_version(out, last);
    }
}
