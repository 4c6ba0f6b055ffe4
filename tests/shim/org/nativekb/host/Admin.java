package org.nativekb.host;

/** An operator who faces south, in a world of their own. */
public final class Admin extends Bot {
    private final Host host;

    public Admin(Host host) {
        super(host);
        this.host = host;
        name = "Admin";
        isOperator = true;
        land = new Land("world");
        land.host = host;
    }

    /** Runs /kb, and returns the answer. */
    public String kb(String arguments) {
        chat.clear();
        host.kb(this, arguments);
        return String.join("\n", chat);
    }

    /** What a button would send, in the newest line that has this text. */
    public String commandOf(String row, String label) {
        return richLines.stream().filter(line -> textOf(line).contains(row))
                .reduce((older, newer) -> newer).orElseThrow().stream().filter(part -> label.equals(part.text))
                .findFirst().orElseThrow().click.command;
    }

    public String click(String row, String label) {
        return kb(commandOf(row, label).replaceFirst("^/nativekb ", ""));
    }
}
