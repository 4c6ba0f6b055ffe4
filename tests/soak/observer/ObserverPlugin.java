package soak.observer;

import com.google.gson.Gson;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.logging.Level;
import javax.management.JMException;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Player;
import org.bukkit.plugin.java.JavaPlugin;
import org.bukkit.util.Vector;
import soak.meter.Meter;

/** Takes the probe's place on the harness's line, but answers on a thread of its own and never holds the server. */
public final class ObserverPlugin extends JavaPlugin {
    private final Journal journal = new Journal();
    private final Rings rings = new Rings(this);
    private final Props props = new Props(rings);
    private final Gson json = new Gson();

    @Override
    public void onEnable() {
        try {
            journal.register(this);
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException("the soak needs a 1.8 server, or Paper 1.21 or later", failure);
        }
        getServer().getPluginManager().registerEvents(rings, this);
        Thread line = new Thread(this::serve, "Observer");
        line.setDaemon(true);
        line.start();
    }

    @Override
    public boolean onCommand(CommandSender sender, Command command, String label, String[] words) {
        Player bot = (Player) sender;
        switch (words[0]) {
            case "shoot":
                shoot(bot, words[1], json.fromJson(words[2], Vector.class));
                break;
            case "tnt":
                props.lightTnt(bot, json.fromJson(words[1], Vector.class));
                break;
            case "zombie":
                bot.sendMessage("zombie " + props.callZombie(bot));
                break;
            default:
                journal.noteFarewell(bot);
                bot.sendMessage("farewell");
        }
        return true;
    }

    private void shoot(Player bot, String kind, Vector velocity) {
        try {
            props.shoot(bot, kind, velocity);
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException("this server cannot give an arrow Punch", failure);
        }
    }

    private void serve() {
        try (Socket socket = new Socket("127.0.0.1", Integer.getInteger("probe.port"))) {
            socket.setTcpNoDelay(true);
            BufferedReader requests =
                    new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8));
            PrintStream answers = new PrintStream(socket.getOutputStream(), true, "UTF-8");
            answers.println("ok");
            for (String request = requests.readLine(); request != null; request = requests.readLine()) {
                answers.println("ok " + json.toJson(answer(request.split(" "))));
            }
        } catch (IOException | JMException | RuntimeException | LinkageError failure) {
            getLogger().log(Level.SEVERE, "The observer gives up", failure);
        }
        // The server must not outlive the soak.
        getServer().shutdown();
    }

    private Object answer(String[] words) throws IOException, JMException {
        switch (words[0]) {
            case "get-version":
                return getServer().getVersion();
            case "seat":
                rings.add(json.fromJson(words[1], Rings.Seat.class));
                return true;
            case "read-journal":
                return journal.drain();
            case "read-meter":
                return Meter.take();
            case "weigh":
                return Memory.weigh();
            default:
                throw new IllegalArgumentException("Unknown request: " + words[0]);
        }
    }
}
