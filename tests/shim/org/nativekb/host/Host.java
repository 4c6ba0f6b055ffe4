package org.nativekb.host;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.minecraft.server.v1_8_R3.MinecraftServer;
import net.minecraft.server.v1_8_R3.Packet;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.command.CommandSender;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.PluginDescriptionFile;
import org.bukkit.plugin.ServicePriority;
import org.bukkit.plugin.ServicesManager;
import org.bukkit.plugin.java.JavaPlugin;
import org.nativekb.plugin.NativeKbPlugin;

/** A stand-in for a 1.8.8 server, which runs the real jar. Where a real server disagrees, this is what is wrong. */
public final class Host implements Server, ServicesManager, AutoCloseable {
    public final Events events = new Events();
    public final Game game;
    public final Console console = new Console();
    public final Commands commands = new Commands();
    public final List<Mob> entities = new ArrayList<>();
    /** As WindSpigot and NachoSpigot have: each sees a packet in the last handler, and can stop it with false. */
    public final List<Predicate<Packet>> packetListeners = new ArrayList<>();
    public final Path folder;
    public int tick;
    public String version = "1.8.8-R0.1-SNAPSHOT";
    public Function<Host, Bot> newPlayer = Bot::new;

    private final Tasks tasks;
    private final Queue<Runnable> packetJobs = new ArrayDeque<>();
    private final MinecraftServer internals = new MinecraftServer(packetJobs::add);
    private final Queue<Runnable> entityJobs = new ArrayDeque<>();
    private final Thread mainThread = Thread.currentThread();
    private final Map<Class<?>, Object> services = new HashMap<>();
    private JavaPlugin plugin;

    public Host(Path folder) {
        this(folder, Game::new, host -> new Tasks());
    }

    /** For a server that does a hit in another way. */
    public Host(Path folder, Function<Events, Game> newGame, Function<Host, Tasks> newTasks) {
        this.folder = folder;
        game = newGame.apply(events);
        game.processQueue = internals.processQueue;
        tasks = newTasks.apply(this);
    }

    public static String pluginYml() {
        try {
            return new String(Host.class.getResourceAsStream("/plugin.yml").readAllBytes(), "UTF-8");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static String pluginVersion() {
        return Pattern.compile("version: '(.*)'").matcher(pluginYml()).results().findFirst().orElseThrow().group(1);
    }

    public void write(String knockbackYml) {
        try {
            Files.writeString(folder.resolve("knockback.yml"), knockbackYml);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public void enable(String knockbackYml) {
        write(knockbackYml);
        enable();
    }

    public void enable() {
        enable(new NativeKbPlugin());
    }

    public void enable(JavaPlugin loaded) {
        plugin = loaded;
        plugin.attach(this, new PluginDescriptionFile("NativeKB", pluginVersion()), folder.toFile(), console);
        commands.register("nativekb", plugin.getCommand("nativekb"), "nativekb", "kb");
        plugin.onEnable();
    }

    public void disable() {
        if (plugin != null) {
            plugin.markDisabled();
            plugin.onDisable();
            events.unregister(owner -> owner == plugin);
            commands.unregister(plugin.getCommand("nativekb"));
            services.clear();
            tasks.cancel(plugin);
            plugin = null;
        }
    }

    @Override
    public void close() {
        disable();
        events.unregister(owner -> true);
    }

    public Bot join(double z) {
        Bot bot = newPlayer.apply(this);
        bot.z = z;
        return join(bot);
    }

    public Bot join(Bot bot) {
        entities.add(bot);
        events.fire(new PlayerJoinEvent(bot));
        return bot;
    }

    /** A player that a plugin made, who never joins. */
    public Bot spawnNpc(double z) {
        Bot npc = new Bot(this);
        npc.z = z;
        npc.isNpc = true;
        entities.add(npc);
        return npc;
    }

    public void quit(Bot bot) {
        events.fire(new PlayerQuitEvent(bot));
        entities.remove(bot);
        tasks.retire(bot);
    }

    /** Runs /kb from the console, and returns the answer. */
    public String kb(String arguments) {
        console.read();
        kb(console, arguments);
        return console.read();
    }

    public void kb(CommandSender sender, String arguments) {
        commands.dispatch(sender, "kb " + arguments);
        if (isPrimaryThread()) {
            awaitCommands();
        }
    }

    /** Returns once every command so far is done, and its answer printed. */
    public void awaitCommands() {
        commands.awaitAnswers();
        console.requireNoFailure();
    }

    public List<String> complete(CommandSender sender, String arguments) {
        return commands.complete(sender, "kb " + arguments);
    }

    /** Runs it in the next tick, where mobs and projectiles move: after the tasks, and after the players have aged. */
    public void amongEntities(Runnable job) {
        entityJobs.add(job);
    }

    /** Runs it in the next tick, where packets are handled. */
    public void amongPackets(Runnable job) {
        packetJobs.add(job);
    }

    /** Where a packet waits for the server's thread. */
    public void queuePacket(Bot sender, Runnable job) {
        if (!tasks.takePacket(sender, job)) {
            amongPackets(job);
        }
    }

    /** Each tick runs the packets and the tasks, CraftBukkit's own queue, then the world, in the game's order. */
    public void run(int ticks) {
        for (int end = tick + ticks; tick < end; tick++) {
            if (game.runsTasksBeforePackets) {
                tasks.runDue();
                drain(packetJobs);
            } else {
                drain(packetJobs);
                tasks.runDue();
            }
            drain(internals.processQueue);
            game.tickWorld(getOnlinePlayers(), this::tickEntities);
            getOnlinePlayers().forEach(player -> player.connection.network().catchUp());
        }
    }

    private void tickEntities() {
        for (Mob entity : entities) {
            entity.ticksLived++;
            entity.getHandle().countDown();
        }
        drain(entityJobs);
    }

    private static void drain(Queue<Runnable> jobs) {
        while (!jobs.isEmpty()) {
            jobs.remove().run();
        }
    }

    /** Clicks, waits out the window, and returns the victim's packets. */
    public List<String> hit(Bot attacker, Bot victim) {
        victim.packets.clear();
        attacker.click(victim);
        run(20);
        return victim.packets;
    }

    @Override
    public Console getConsoleSender() {
        return console;
    }

    public Commands getCommandMap() {
        return commands;
    }

    public MinecraftServer getServer() {
        return internals;
    }

    @Override
    public <T> void register(Class<T> service, T provider, Plugin owner, ServicePriority priority) {
        services.put(service, provider);
    }

    @Override
    public <T> T load(Class<T> service) {
        return service.cast(services.get(service));
    }

    @Override
    public ServicesManager getServicesManager() {
        return this;
    }

    @Override
    public Bot getPlayer(String startOfName) {
        return getOnlinePlayers().stream().filter(bot -> bot.name.startsWith(startOfName)).findFirst().orElse(null);
    }

    @Override
    public Bot getPlayerExact(String name) {
        return getOnlinePlayers().stream().filter(bot -> bot.name.equalsIgnoreCase(name)).findFirst().orElse(null);
    }

    @Override
    public Events getPluginManager() {
        return events;
    }

    @Override
    public Tasks getScheduler() {
        return tasks;
    }

    @Override
    public Collection<Bot> getOnlinePlayers() {
        return entities.stream().filter(Bot.class::isInstance).map(Bot.class::cast).filter(Bot::isOnline)
                .collect(Collectors.toList());
    }

    @Override
    public List<World> getWorlds() {
        if (!isPrimaryThread()) {
            // CraftBukkit copies a map that only the server's thread may use.
            throw new ConcurrentModificationException("getWorlds() off the server's thread");
        }
        Land world = new Land("world");
        world.entities = entities;
        return List.of(world);
    }

    @Override
    public String getVersion() {
        return "stand-in";
    }

    @Override
    public String getBukkitVersion() {
        return version;
    }

    @Override
    public boolean isPrimaryThread() {
        return Thread.currentThread() == mainThread;
    }
}
