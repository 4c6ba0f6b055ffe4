package org.nativekb.hit;

import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;
import org.bukkit.potion.PotionEffect;
import org.nativekb.bridge.Choice;
import org.nativekb.bridge.Facts;
import org.nativekb.bridge.LoadedFile;
import org.nativekb.bridge.Rules;
import org.nativekb.config.LiveConfig;
import org.nativekb.diagnosis.Doctor;
import org.nativekb.feature.PlayerKits;
import org.nativekb.integration.OtherPlugins;
import org.nativekb.server.Permissions;
import org.nativekb.server.Server;

/** Chooses a victim's profile: by assignment, rule or place. It gathers only the facts that some rule asks about. */
public final class ProfileChooser {
    /** What is kept of a player between two choices. */
    static final class Memory {
        /** For questions from other threads. */
        private volatile Facts factsSeenLast;
        private volatile boolean hasTask;
        private boolean isInsidePlaceholder;
        private volatile WorldChoice inLastWorld;
    }

    /** The choice for all of one world, under one file. It does not keep an unloaded world in memory. */
    private static final class WorldChoice extends WeakReference<World> {
        final LoadedFile file;
        final Choice choice;

        WorldChoice(World world, LoadedFile file, Choice choice) {
            super(world);
            this.file = file;
            this.choice = choice;
        }
    }

    /** Duel plugins make a world for each match, and their names are never seen again. */
    private static final int MAX_WORLDS = 1024;

    private final Server server;
    private final LiveConfig config;
    private final PlayerKits kits;
    private final OtherPlugins others;
    private final Doctor doctor;
    private final Map<String, String> worldNames = new ConcurrentHashMap<>();
    private final Memory ofMobs = new Memory();

    public ProfileChooser(Server server, LiveConfig config, PlayerKits kits, OtherPlugins others, Doctor doctor) {
        this.server = server;
        this.config = config;
        this.kits = kits;
        this.others = others;
        this.doctor = doctor;
    }

    /** Between hits, on the player's own thread. */
    public Choice choose(PlayerState state) {
        return choose(state.player, state, null);
    }

    /**
     * On the victim's own thread. {@code state} is null for a mob. {@code source} is the attacker or their projectile.
     */
    public Choice choose(LivingEntity victim, PlayerState state, Entity source) {
        return config.rules() == null ? byPlace(victim, state, null) : byRules(victim, state, source, null);
    }

    /** From any thread. {@code state} is null for a mob, or a player who is not known. */
    public Choice chooseAt(Location at, PlayerState state) {
        return state == null || config.rules() == null ? byPlace(null, state, at)
                : byRules(state.player, state, null, at);
    }

    /** By assignment or place alone, which is much cheaper than gathering the facts for the rules. */
    public Choice chooseWithoutRules(PlayerState state) {
        return byPlace(state.player, state, null);
    }

    /** The default profile, if there is none of that name. */
    Choice named(String profile) {
        return config.choose("", profile, 0, 0, 0);
    }

    /** {@code place} is null for where the victim is. */
    private Choice byPlace(LivingEntity victim, PlayerState state, Location place) {
        World world = place == null ? victim.getWorld() : place.getWorld();
        String assigned = state == null ? null : state.assigned;
        Memory memory = state == null ? ofMobs : state.rules;
        WorldChoice last = assigned == null ? memory.inLastWorld : null;
        LoadedFile file = config.file();
        if (last != null && last.file == file && last.get() == world) {
            return last.choice;
        }
        String names = namesOf(world);
        Choice known = assigned == null && file != null ? file.knownChoice(names) : null;
        if (known != null) {
            memory.inLastWorld = new WorldChoice(world, file, known);
            return known;
        }
        Location at = place == null ? victim.getLocation() : place;
        return config.choose(names, assigned, at.getX(), at.getY(), at.getZ());
    }

    private Choice byRules(LivingEntity victim, PlayerState state, Entity source, Location place) {
        while (true) {
            Rules rules = config.rules();
            Choice choice = byPlace(victim, state, place);
            if (rules != null && !choice.isAssigned) {
                choice = rules.choose(gather(rules, victim, state, source, place), choice);
            }
            // A reload in the meantime would mix two files.
            if (rules == config.rules()) {
                return choice;
            }
        }
    }

    private String namesOf(World world) {
        String names = worldNames.get(world.getName());
        if (names == null) {
            if (worldNames.size() >= MAX_WORLDS) {
                worldNames.clear();
            }
            names = server.namesOf(world);
            worldNames.put(world.getName(), names);
        }
        return names;
    }

    private Facts gather(Rules rules, LivingEntity victim, PlayerState state, Entity source, Location place) {
        Facts facts = new Facts();
        if (rules.asksWorld) {
            facts.add(Facts.WORLD, namesOf(place == null ? victim.getWorld() : place.getWorld()));
        }
        if (rules.asksKit && state != null) {
            kits.addNames(state, facts);
        }
        if (rules.asksClient && state != null && state.hasClient()) {
            facts.add(Facts.CLIENT, others.clientOf(state.player));
        }
        if (place == null || server.scheduler.owns(victim)) {
            addChangingFacts(rules, victim, state, place, facts);
        } else {
            addFactsSeenLast(rules, state, facts);
        }
        facts.add(Facts.ITEM, rules.asksItem ? itemOf(source) : null);
        return facts;
    }

    /** Those that only the victim's own thread may read. */
    private void addChangingFacts(Rules rules, LivingEntity victim, PlayerState state, Location place, Facts facts) {
        if (rules.asksRegions) {
            others.addRegions(place == null ? victim.getLocation() : place, facts);
        }
        if (rules.asksEffects) {
            for (PotionEffect effect : victim.getActivePotionEffects()) {
                facts.add(Facts.EFFECT, effect.getType().getName());
            }
        }
        if (state != null && state.hasClient()) {
            addPermissions(rules.permissions, state.player, facts);
            addPlaceholders(rules.placeholders, state, facts);
            if (rules.asksCombatMode) {
                facts.add(Facts.COMBAT_MODE,
                        others.combatModeOf(state.player, place == null ? victim.getWorld() : place.getWorld()));
            }
        }
    }

    private void addPermissions(List<String> names, Player player, Facts facts) {
        try {
            for (String name : names) {
                if (Permissions.wasGiven(player, name, server.plugin.getServer().getPluginManager())) {
                    facts.add(Facts.PERMISSION, name);
                }
            }
        } catch (RuntimeException | LinkageError failure) {
            doctor.warn("permissions", "The permission plugin failed (" + failure.getClass().getName()
                    + "), so a rule with 'permission' did not match. Everything else works.");
        }
    }

    private void addPlaceholders(List<String> texts, PlayerState state, Facts facts) {
        // Another plugin's placeholder may ask for ours.
        if (texts.isEmpty() || state.rules.isInsidePlaceholder) {
            return;
        }
        state.rules.isInsidePlaceholder = true;
        try {
            texts.forEach(text -> facts.add(text, others.placeholder(state.player, text)));
        } finally {
            state.rules.isInsidePlaceholder = false;
        }
    }

    /** Scoreboards ask from their own threads, again and again. Each call has the facts read again for the next. */
    private void addFactsSeenLast(Rules rules, PlayerState state, Facts facts) {
        if (!rules.asksRegions && !rules.asksEffects && !rules.asksCombatMode && rules.permissions.isEmpty()
                && rules.placeholders.isEmpty()) {
            return;
        }
        Memory memory = state.rules;
        Facts seen = memory.factsSeenLast;
        if (seen != null) {
            facts.addAll(seen);
        }
        if (!memory.hasTask) {
            memory.hasTask = true;
            server.scheduler.soon(state.player, () -> {
                memory.hasTask = false;
                Facts now = new Facts();
                addChangingFacts(rules, state.player, state, null, now);
                memory.factsSeenLast = now;
            }, () -> memory.hasTask = false);
        }
    }

    private String itemOf(Entity source) {
        Object attacker = source instanceof Projectile ? ((Projectile) source).getShooter() : source;
        return attacker instanceof LivingEntity && server.isThreadOf((Entity) attacker)
                ? server.entities.heldItemOf((LivingEntity) attacker) : null;
    }
}
