#include "regions.h"

#include <math.h>

#include "fields.h"
#include "number.h"
#include "position.h"
#include "scalars.h"

enum {
    AXES = 3
};

static size_t item_count(const nkb_node *node) {
    return node->kind == NKB_LIST ? nkb_entry_count(node) : 0;
}

static void read_named_axes(nkb_problems *problems, const nkb_entry *corner, double *position) {
    /* A location that a plugin has saved also says where a player would look. */
    nkb_field fields[] = {{"x"}, {"y"}, {"z"}, {"yaw"}, {"pitch"}};
    bool is_clean = nkb_read_fields(problems, corner, "", fields, sizeof fields / sizeof *fields);
    for (size_t axis = 0; axis < AXES; axis++) {
        if (fields[axis].entry) {
            (void)nkb_read_number(problems, fields[axis].name, fields[axis].entry, INT32_MAX, &position[axis]);
        } else if (is_clean) {
            nkb_refuse_missing(problems, corner, &fields[axis], "0");
        }
    }
}

static void read_corner(nkb_problems *problems, const char *name, const nkb_entry *corner, double *position) {
    const nkb_node *node = corner->value;
    size_t count = item_count(node);
    const char *text = count == 1 ? node->first->value->text : node->text;
    if (node->kind == NKB_MAPPING) {
        read_named_axes(problems, corner, position);
    } else if (count == AXES) {
        for (const nkb_entry *item = node->first; item; item = item->next) {
            nkb_entry at_key = {.location = corner->location, .value = item->value};
            (void)nkb_read_number(problems, name, &at_key, INT32_MAX, position++);
        }
    } else if (!text || !nkb_read_positions(text, position, AXES)) {
        nkb_error(problems, corner->location, "'%s' needs three numbers%s. Write it as [x, y, z].", name,
                  count > AXES ? ", with points for decimals" : "");
    }
}

static void read_named_corners(nkb_problems *problems, const nkb_entry *entry, double *corners) {
    /* WorldGuard saves min and max, and WorldEdit says pos1 and pos2. */
    nkb_field fields[] = {{"from", "pos1"}, {"to", "pos2"}, {"min"}, {"max"}};
    bool is_clean = nkb_read_fields(problems, entry, "'{from: [0, 0, 0], to: [20, 128, 20]}'", fields, 4);
    for (size_t i = 0; i < 2; i++) {
        const nkb_field *corner = fields[i + 2].entry ? &fields[i + 2] : &fields[i];
        if (fields[i].entry && fields[i + 2].entry) {
            nkb_error(problems, corner->entry->location, "'%s' and '%s' are the same corner. Remove one.",
                      fields[i].name, corner->name);
        } else if (corner->entry) {
            read_corner(problems, corner->name, corner->entry, corners + i * AXES);
        } else if (is_clean) {
            nkb_refuse_missing(problems, entry, corner, "[x, y, z]");
        }
    }
}

static void read_corners(nkb_problems *problems, const nkb_entry *entry, double *corners) {
    const nkb_node *node = entry->value;
    if (item_count(node) == 2) {
        for (const nkb_entry *item = node->first; item; item = item->next, corners += AXES) {
            nkb_entry corner = {.key = entry->key, .location = item->location, .value = item->value};
            read_corner(problems, "region", &corner, corners);
        }
    } else if (node->kind != NKB_SCALAR || !nkb_read_positions(node->text, corners, (size_t)2 * AXES)) {
        read_named_corners(problems, entry, corners);
    }
}

nkb_region nkb_read_region(nkb_problems *problems, const nkb_entry *entry) {
    double corners[2 * AXES] = {0};
    size_t errors = problems->errors;
    read_corners(problems, entry, corners);
    nkb_region region = {0};
    for (size_t axis = 0; axis < AXES && problems->errors == errors; axis++) {
        double low = floor(fmin(corners[axis], corners[AXES + axis]));
        double high = floor(fmax(corners[axis], corners[AXES + axis]));
        if (low < -INT32_MAX || high > INT32_MAX) {
            nkb_error(problems, entry->location,
                      "'region' has %s, which is out of range. The limit is %d in each direction.",
                      nkb_number(high > INT32_MAX ? high : low).text, INT32_MAX);
        } else {
            region.low[axis] = (int32_t)low;
            region.high[axis] = (int32_t)high;
        }
    }
    return region;
}
