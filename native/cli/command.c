#include "command.h"

#include <getopt.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "columns.h"
#include "config_report.h"
#include "files.h"
#include "names.h"
#include "number.h"

enum {
    FIRST_OPTION_CODE = 256
};

static size_t option_count(const cli_command *command) {
    size_t count = 0;
    while (count < CLI_MOST_OPTIONS && command->options[count].name) {
        count++;
    }
    return count;
}

const char *cli_value(const cli_call *call, const char *option) {
    for (size_t i = 0; i < option_count(call->command); i++) {
        if (strcmp(call->command->options[i].name, option) == 0) {
            return call->values[i];
        }
    }
    return NULL;
}

static void add_option(nkb_buffer *out, const cli_option *option) {
    nkb_buffer_print(out, "--%s%s%s", option->name, option->value ? " " : "", option->value ? option->value : "");
}

static void add_usage(nkb_buffer *out, const cli_command *command) {
    nkb_buffer_print(out, "Usage: nkb %s", command->name);
    for (size_t i = 0; i < option_count(command); i++) {
        if (command->options[i].is_required) {
            nkb_buffer_add(out, " ");
            add_option(out, &command->options[i]);
        }
    }
    nkb_buffer_print(out, " [options]%s%s\n", *command->operands ? " " : "", command->operands);
}

static void add_help(nkb_buffer *out, const cli_command *command) {
    add_usage(out, command);
    nkb_buffer_print(out, "%s\n\n", command->summary);
    nkb_buffer rows = {0};
    for (size_t i = 0; i < option_count(command); i++) {
        nkb_buffer_add(&rows, "  ");
        add_option(&rows, &command->options[i]);
        nkb_buffer_print(&rows, "\t%s\n", command->options[i].help);
    }
    nkb_buffer_add(&rows, "  --help\tprint this text\n");
    nkb_add_columns(out, &rows);
}

cli_exit cli_wrong_call(cli_call *call, const char *format, ...) {
    nkb_buffer_print(&call->messages, "nkb %s: ", call->command->name);
    va_list arguments;
    va_start(arguments, format);
    nkb_buffer_vprint(&call->messages, format, arguments);
    va_end(arguments);
    nkb_buffer_add(&call->messages, "\n");
    add_usage(&call->messages, call->command);
    return CLI_WRONG_CALL;
}

bool cli_number(cli_call *call, const char *option, double minimum, double maximum, bool is_whole, double *number) {
    const char *text = cli_value(call, option);
    if (text && (!nkb_number_parse(text, number) || *number < minimum || *number > maximum ||
                 (is_whole && *number != floor(*number)))) {
        cli_wrong_call(call, "--%s is %s; write a %snumber from %s to %s", option, nkb_quote(text).text,
                       is_whole ? "whole " : "", nkb_number(minimum).text, nkb_number(maximum).text);
        return false;
    }
    return true;
}

const nkb_named_profile *cli_profile(cli_call *call, const char *name, bool needs_formula) {
    nkb_buffer reason = {0};
    const nkb_named_profile *profile = nkb_config_find_profile(call->config, name, &reason);
    if (!profile || (needs_formula && !nkb_require_formula(profile, &reason))) {
        nkb_buffer_print(&call->messages, "nkb %s: %s%s\n", call->command->name, nkb_buffer_text(&reason),
                         profile || cli_value(call, "config") ? "" : " (a file's profiles need --config FILE)");
        profile = NULL;
    }
    nkb_buffer_free(&reason);
    return profile;
}

static cli_exit refuse_option(cli_call *call, const char *argument) {
    if (optopt >= FIRST_OPTION_CODE) {
        const cli_option *option = &call->command->options[optopt - FIRST_OPTION_CODE];
        return cli_wrong_call(call, "--%s %s", option->name, option->value ? "needs a value" : "takes no value");
    }
    const char letter[] = {'-', (char)optopt, '\0'};
    nkb_nearest nearest = {.typed = optopt ? letter : argument};
    for (size_t i = 0; i < option_count(call->command); i++) {
        nkb_nearest_offer(&nearest, call->command->options[i].name);
    }
    return cli_wrong_call(call, "unknown option %s; try --%s", nkb_quote(nearest.typed).text,
                          nearest.name ? nearest.name : "help");
}

static cli_exit parse_options(cli_call *call, int argc, char **argv, bool *wants_help) {
    const cli_option *options = call->command->options;
    struct option known[CLI_MOST_OPTIONS + 2] = {{"help", no_argument, NULL, 'h'}};
    for (size_t i = 0; i < option_count(call->command); i++) {
        known[i + 1] = (struct option){options[i].name, options[i].value ? required_argument : no_argument, NULL,
                                       FIRST_OPTION_CODE + (int)i};
    }
    opterr = 0;
    for (int code = 0; (code = getopt_long(argc, argv, "h", known, NULL)) != -1;) {
        if (code == 'h') {
            *wants_help = true;
            return CLI_DONE;
        }
        if (code < FIRST_OPTION_CODE) {
            return refuse_option(call, argv[optind - 1]);
        }
        size_t index = (size_t)code - FIRST_OPTION_CODE;
        if (call->values[index]) {
            return cli_wrong_call(call, "--%s is given twice", options[index].name);
        }
        call->values[index] = options[index].value ? optarg : "";
    }
    call->operands = argv + optind;
    call->operand_count = argc - optind;
    return CLI_DONE;
}

static cli_exit check_call(cli_call *call) {
    const cli_command *command = call->command;
    for (size_t i = 0; i < option_count(command); i++) {
        if (command->options[i].is_required && !call->values[i]) {
            return cli_wrong_call(call, "--%s is missing", command->options[i].name);
        }
    }
    if (call->operand_count < command->fewest_operands) {
        return cli_wrong_call(call, "%s is missing", command->operands);
    }
    if (call->operand_count > command->most_operands) {
        return cli_wrong_call(call, "%s is one argument too many",
                              nkb_quote(call->operands[command->most_operands]).text);
    }
    return CLI_DONE;
}

static cli_exit parse_and_run(cli_call *call, int argc, char **argv) {
    bool wants_help = false;
    cli_exit status = parse_options(call, argc, argv, &wants_help);
    if (wants_help) {
        add_help(&call->out, call->command);
        return CLI_DONE;
    }
    if (status != CLI_DONE || check_call(call) != CLI_DONE) {
        return CLI_WRONG_CALL;
    }
    call->config = cli_load_config(cli_value(call, "config"), &call->messages);
    return call->config ? call->command->run(call) : CLI_BAD_INPUT;
}

cli_exit cli_run(const cli_command *command, int argc, char **argv) {
    cli_call call = {.command = command};
    cli_exit status = parse_and_run(&call, argc, argv);
    (void)fputs(nkb_buffer_text(&call.messages), stderr);
    if (call.out.failed || call.messages.failed) {
        (void)fputs("nkb: out of memory\n", stderr);
        status = CLI_BAD_INPUT;
    } else {
        (void)fputs(nkb_buffer_text(&call.out), stdout);
    }
    nkb_config_free(call.config);
    nkb_buffer_free(&call.out);
    nkb_buffer_free(&call.messages);
    return status;
}
