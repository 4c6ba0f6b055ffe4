package org.nativekb.bridge;

import java.util.List;

/** An option that a query takes in chat. */
public final class Option {
    public final String name;
    /** What the help calls its value. Null for a switch, which takes none. */
    public final String value;
    public final String help;
    /** The words that it takes. Empty for a switch, a number or free text. */
    public final List<String> choices;

    Option(String name, String value, String help, List<String> choices) {
        this.name = name;
        this.value = value;
        this.help = help;
        this.choices = choices;
    }
}
