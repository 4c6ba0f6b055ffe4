#include "proposal.h"

#include "names.h"
#include "nkb/write.h"
#include "quote.h"

/* The YAML library refuses a few more characters, such as U+FFFF. */
static nkb_status load_status(const char *name, const nkb_settings *settings) {
    nkb_buffer yaml = {0};
    nkb_buffer unused = {0};
    nkb_config *config = NULL;
    nkb_write_head(&yaml, name);
    nkb_write_profile(&yaml, name, "-", settings, NULL);
    nkb_status status = yaml.failed ? NKB_NO_MEMORY : nkb_config_load("", yaml.data, yaml.length, &config, &unused);
    nkb_config_free(config);
    nkb_buffer_free(&unused);
    nkb_buffer_free(&yaml);
    return status;
}

nkb_outcome nkb_propose(nkb_request *request, const char *usual_name, const char *description,
                        const nkb_settings *settings, const nkb_named_profile *base) {
    const char *name = nkb_value(request, "name") ? nkb_value(request, "name") : usual_name;
    nkb_status status = nkb_is_valid_name(name) ? load_status(name, settings) : NKB_INVALID;
    if (status == NKB_INVALID) {
        nkb_buffer_clear(&request->messages);
        return nkb_usage_error(request, "%s cannot be a profile's name. " NKB_NAME_ADVICE, nkb_quote(name).text);
    }
    request->out.failed |= status == NKB_NO_MEMORY;
    nkb_write_head(&request->out, request->is_from_chat ? NULL : name);
    nkb_write_profile(&request->out, name, description, settings,
                      base && (request->is_from_chat || base->line == 0) ? base : NULL);
    return NKB_DONE;
}
