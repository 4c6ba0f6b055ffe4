#include "rule_terms.h"

#include <string.h>

#include "client_versions.h"
#include "names.h"

#define SECTION_SIGN "\xC2\xA7"
#define HEX_DIGITS "0123456789abcdef"

const char *const nkb_condition_names[] = {"kit",    "worldguard",  "permission", "effect",      "item",
                                           "client", "placeholder", "world",      "combat-mode", NULL};

const char *const nkb_client_terms[] = {"bedrock", "java", "1.8", "1.9+", NULL};

const char *const nkb_effect_terms[] = {"speed",
                                        "slowness",
                                        "haste",
                                        "mining_fatigue",
                                        "strength",
                                        "instant_health",
                                        "instant_damage",
                                        "jump_boost",
                                        "nausea",
                                        "regeneration",
                                        "resistance",
                                        "fire_resistance",
                                        "water_breathing",
                                        "invisibility",
                                        "blindness",
                                        "night_vision",
                                        "hunger",
                                        "weakness",
                                        "poison",
                                        "wither",
                                        "health_boost",
                                        "absorption",
                                        "saturation",
                                        "glowing",
                                        "levitation",
                                        "luck",
                                        "unluck",
                                        "slow_falling",
                                        "conduit_power",
                                        "dolphins_grace",
                                        "bad_omen",
                                        "hero_of_the_village",
                                        "darkness",
                                        "trial_omen",
                                        "raid_omen",
                                        "wind_charged",
                                        "weaving",
                                        "oozing",
                                        "infested",
                                        "breath_of_the_nautilus",
                                        NULL};

typedef struct alias {
    const char *other, *usual;
} alias;

/* Bukkit's names up to 1.20.4, then those on the potions. */
static const alias effect_aliases[] = {{"slow", "slowness"},
                                       {"fastdigging", "haste"},
                                       {"slowdigging", "mining_fatigue"},
                                       {"increasedamage", "strength"},
                                       {"heal", "instant_health"},
                                       {"harm", "instant_damage"},
                                       {"jump", "jump_boost"},
                                       {"confusion", "nausea"},
                                       {"damageresistance", "resistance"},
                                       {"swiftness", "speed"},
                                       {"leaping", "jump_boost"},
                                       {"badluck", "unluck"},
                                       {NULL}};

/* Bukkit's names up to 1.12, but for those that mean another item today. */
static const alias item_aliases[] = {{"hand", "air"},
                                     {"fist", "air"},
                                     {"woodsword", "woodensword"},
                                     {"woodaxe", "woodenaxe"},
                                     {"woodpickaxe", "woodenpickaxe"},
                                     {"woodhoe", "woodenhoe"},
                                     {"woodspade", "woodenshovel"},
                                     {"goldsword", "goldensword"},
                                     {"goldaxe", "goldenaxe"},
                                     {"goldpickaxe", "goldenpickaxe"},
                                     {"goldhoe", "goldenhoe"},
                                     {"goldspade", "goldenshovel"},
                                     {"stonespade", "stoneshovel"},
                                     {"ironspade", "ironshovel"},
                                     {"diamondspade", "diamondshovel"},
                                     {"goldhelmet", "goldenhelmet"},
                                     {"goldchestplate", "goldenchestplate"},
                                     {"goldleggings", "goldenleggings"},
                                     {"goldboots", "goldenboots"},
                                     {"carrotstick", "carrotonastick"},
                                     {"fireball", "firecharge"},
                                     {"firework", "fireworkrocket"},
                                     {"fireworkcharge", "fireworkstar"},
                                     {"expbottle", "experiencebottle"},
                                     {"eyeofender", "endereye"},
                                     {"mushroomsoup", "mushroomstew"},
                                     {"rawfish", "cod"},
                                     {"cookedfish", "cookedcod"},
                                     {"rawbeef", "beef"},
                                     {"rawchicken", "chicken"},
                                     {"pork", "porkchop"},
                                     {"grilledpork", "cookedporkchop"},
                                     {"carrotitem", "carrot"},
                                     {"potatoitem", "potato"},
                                     {"speckledmelon", "glisteringmelonslice"},
                                     {"seeds", "wheatseeds"},
                                     {"sulphur", "gunpowder"},
                                     {"watch", "clock"},
                                     {"leash", "lead"},
                                     {"bookandquill", "writablebook"},
                                     {"netherstalk", "netherwart"},
                                     {"inksack", "inksac"},
                                     {"web", "cobweb"},
                                     {"enderstone", "endstone"},
                                     {"workbench", "craftingtable"},
                                     {"wood", "oakplanks"},
                                     {"log", "oaklog"},
                                     {"hardclay", "terracotta"},
                                     {"thinglass", "glasspane"},
                                     {"ironfence", "ironbars"},
                                     {"redrose", "poppy"},
                                     {"yellowflower", "dandelion"},
                                     {"waterlily", "lilypad"},
                                     {"redstonetorchon", "redstonetorch"},
                                     {"totem", "totemofundying"},
                                     {"dragonsbreath", "dragonbreath"},
                                     {"sign", "oaksign"},
                                     {"boat", "oakboat"},
                                     {NULL}};

static const alias client_aliases[] = {{"1.8.8", "1.8"},      {"1.8.9", "1.8"},         {"1.8.x", "1.8"},
                                       {"geyser", "bedrock"}, {"floodgate", "bedrock"}, {NULL}};

static const char *usual_name(const alias *aliases, const char *name) {
    while (aliases->other && strcmp(aliases->other, name) != 0) {
        aliases++;
    }
    return aliases->other ? aliases->usual : name;
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static const char *without_namespace(const char *key) {
    return key + (starts_with(key, NKB_GAME_NAMESPACE) ? strlen(NKB_GAME_NAMESPACE) : 0);
}

/* MiniMessage's: <red>, </bold>, <#ff0000>, <gradient:red:blue>. */
static size_t tag_length(const char *text) {
    static const char *const tags[] = {
        "black",  "dark_blue", "dark_green", "dark_aqua",  "dark_red", "dark_purple",   "gold", "gray",
        "grey",   "dark_gray", "dark_grey",  "blue",       "green",    "aqua",          "red",  "light_purple",
        "yellow", "white",     "color",      "colour",     "gradient", "rainbow",       "b",    "bold",
        "i",      "italic",    "u",          "underlined", "st",       "strikethrough", "obf",  "obfuscated",
        "reset",  NULL};
    const char *name = text + 1 + (text[1] == '/' || text[1] == '!');
    size_t length = strcspn(name, ":<>");
    const char *end = name + strcspn(name, "<>");
    bool is_tag = name[0] == '#' && strspn(name + 1, HEX_DIGITS) == 6;
    for (size_t i = 0; tags[i]; i++) {
        is_tag |= strlen(tags[i]) == length && starts_with(name, tags[i]);
    }
    return is_tag && *end == '>' ? (size_t)(end + 1 - text) : 0;
}

/* The bytes of the colour code that a folded text starts with, or 0. */
static size_t colour_length(const char *text) {
    if (*text == '<') {
        return tag_length(text);
    }
    size_t mark = starts_with(text, SECTION_SIGN) ? strlen(SECTION_SIGN) : *text == '&';
    if (mark > 0 && text[mark] == '#' && strspn(text + mark + 1, HEX_DIGITS) >= 6) {
        return mark + strlen("#rrggbb");
    }
    return mark > 0 && text[mark] && strchr(HEX_DIGITS "klmnorx", text[mark]) ? mark + 1 : 0;
}

static const char *without_colours(nkb_pool *pool, const char *text) {
    char *folded = nkb_fold_name(pool, text);
    if (!folded) {
        return NULL;
    }
    char *end = folded;
    for (const char *at = folded; *at;) {
        size_t length = colour_length(at);
        at += length;
        if (length == 0) {
            *end++ = *at++;
        }
    }
    while (end > folded && end[-1] == ' ') {
        end--;
    }
    *end = '\0';
    return folded + strspn(folded, " ");
}

static const char *effect_term(const char *key) {
    for (size_t i = 0; nkb_effect_terms[i]; i++) {
        if (nkb_key_is(key, nkb_effect_terms[i])) {
            return nkb_effect_terms[i];
        }
    }
    return usual_name(effect_aliases, key);
}

/* Folded. A dash counts in a range, and not in a word. */
static const char *client_name(nkb_pool *pool, const char *text) {
    const char *key = nkb_fold_key(pool, text);
    if (!key) {
        return NULL;
    }
    key = usual_name(client_aliases, without_namespace(key));
    return nkb_find_choice(key, nkb_client_terms) >= 0 ? key : nkb_fold_name(pool, text);
}

const char *nkb_client_mistake(nkb_pool *pool, const char *text) {
    const char *name = client_name(pool, text);
    return !name || nkb_find_choice(name, nkb_client_terms) >= 0 ? NULL : nkb_versions_mistake(name);
}

const char *nkb_check_client(const char *text) {
    nkb_pool pool = {0};
    const char *mistake = nkb_client_mistake(&pool, text);
    nkb_pool_free(&pool);
    return mistake;
}

static const char *client_term(nkb_pool *pool, const char *text, bool is_in_rule) {
    const char *name = client_name(pool, text);
    return !name || nkb_versions_mistake(name) ? name : nkb_versions_term(pool, name, is_in_rule);
}

const char *nkb_term_of(nkb_pool *pool, nkb_condition_kind kind, const char *text) {
    if (kind == NKB_IF_CLIENT) {
        return client_term(pool, text, true);
    }
    if (kind == NKB_IF_KIT || kind == NKB_IF_PLACEHOLDER) {
        return without_colours(pool, text);
    }
    if (kind != NKB_IF_EFFECT && kind != NKB_IF_ITEM) {
        return nkb_fold_name(pool, text);
    }
    const char *key = nkb_fold_key(pool, text);
    if (!key) {
        return NULL;
    }
    key = without_namespace(key);
    return kind == NKB_IF_EFFECT ? effect_term(key) : usual_name(item_aliases, key);
}

const char *nkb_fact_term_of(nkb_pool *pool, nkb_condition_kind kind, const char *text) {
    return kind == NKB_IF_CLIENT ? client_term(pool, text, false) : nkb_term_of(pool, kind, text);
}

const char *nkb_wider_term(nkb_condition_kind kind, const char *term) {
    size_t length = strlen(term);
    if (kind == NKB_IF_CLIENT && nkb_is_versions_term(term)) {
        return "java";
    }
    /* One item up to 1.12, and sixteen since. */
    bool is_wool =
        kind == NKB_IF_ITEM && length > strlen("wool") && strcmp(term + length - strlen("wool"), "wool") == 0;
    return is_wool ? "wool" : NULL;
}

bool nkb_is_pattern_term(nkb_condition_kind kind, const char *term) {
    return (kind == NKB_IF_KIT || kind == NKB_IF_WORLDGUARD || kind == NKB_IF_ITEM || kind == NKB_IF_WORLD) &&
           nkb_is_pattern(term);
}
