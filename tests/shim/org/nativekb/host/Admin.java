package org.nativekb.host;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.md_5.bungee.api.ChatMessageType;
import net.md_5.bungee.api.chat.BaseComponent;
import org.bukkit.Location;
import org.bukkit.Particle;

/** An operator whose server has Spigot's chat and particles. They face south, in a world of their own. */
public final class Admin extends Bot {
    /** The lines that came with colours or buttons. Their text is in {@link #chat} too. */
    public final List<List<BaseComponent>> richLines = new ArrayList<>();
    public final List<String> actionBar = new ArrayList<>();
    public final List<Location> flames = new ArrayList<>();
    public final List<Location> sparks = new ArrayList<>();

    private final Host host;

    public final class Spigot {
        public void sendMessage(BaseComponent... parts) {
            richLines.add(List.of(parts));
            chat.add(textOf(parts));
        }

        public void sendMessage(ChatMessageType place, BaseComponent... parts) {
            actionBar.add(textOf(parts));
        }
    }

    public Admin(Host host) {
        super(host);
        this.host = host;
        name = "Admin";
        isOperator = true;
        land = new Land("world");
        land.spawner = at -> new Stand(host, at);
    }

    private static String textOf(BaseComponent... parts) {
        return Stream.of(parts).map(part -> part.text).collect(Collectors.joining());
    }

    /** Runs /kb, and returns the answer. */
    public String kb(String arguments) {
        chat.clear();
        host.kb(this, arguments);
        return String.join("\n", chat);
    }

    /** What a button would send, in the newest line that has this text. */
    public String commandOf(String row, String label) {
        return richLines.stream().filter(line -> textOf(line.toArray(BaseComponent[]::new)).contains(row))
                .reduce((older, newer) -> newer).orElseThrow().stream().filter(part -> label.equals(part.text))
                .findFirst().orElseThrow().click.command();
    }

    public String click(String row, String label) {
        return kb(commandOf(row, label).replaceFirst("^/nativekb ", ""));
    }

    public Spigot spigot() {
        return new Spigot();
    }

    public void spawnParticle(Particle particle, Location at, int count, double x, double y, double z, double speed) {
        (particle == Particle.FLAME ? flames : sparks).add(at);
    }
}
