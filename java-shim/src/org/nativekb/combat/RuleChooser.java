package org.nativekb.combat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicReferenceFieldUpdater;
import java.util.stream.Collectors;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;
import org.bukkit.potion.PotionEffect;
import org.nativekb.bridge.Choice;
import org.nativekb.bridge.Configuration;
import org.nativekb.bridge.Facts;
import org.nativekb.bridge.Problem;
import org.nativekb.bridge.Rules;
import org.nativekb.integration.OtherPlugins;
import org.nativekb.platform.Items;
import org.nativekb.platform.Permissions;
import org.nativekb.platform.Position;
import org.nativekb.platform.WorldNames;

/** Chooses a profile in a file that has rules. It gathers only the facts that some rule asks about. */
public final class RuleChooser {
    private static final int MAX_HIDDEN_RULES = 10;
    private static final AtomicReferenceFieldUpdater<Victim, Facts> SPARE_FACTS =
            AtomicReferenceFieldUpdater.newUpdater(Victim.class, Facts.class, "spareFacts");

    private final CombatServices services;
    private final OtherPlugins others;

    RuleChooser(CombatServices services, OtherPlugins others) {
        this.services = services;
        this.others = others;
    }

    /** A warning for each rule that cannot match here. {@code worlds} are the loaded ones. From any thread. */
    public List<Problem> unmatched(List<String> worlds) {
        Rules rules = services.config.rules();
        if (rules == null) {
            return Collections.emptyList();
        }
        Facts possible = new Facts();
        others.addPossibleFacts(possible);
        possible.add(Facts.KIT, services.kits.hasOtherSource() ? "" : null);
        worlds.forEach(world -> possible.add(Facts.WORLD, world));
        if (rules.asksItem) {
            Items.all().forEach(item -> possible.add(Facts.ITEM, item));
        }
        try (Configuration config = services.config.open()) {
            return config.reports().unmatchedRules(possible);
        }
    }

    /** The same, after what the file itself was warned of. */
    public List<String> problems(List<String> worlds) {
        List<String> problems;
        try (Configuration config = services.config.open()) {
            problems = config.file().warnings().stream().filter(warning -> warning.code == Problem.Code.HIDDEN_RULE)
                    .map(warning -> warning.text).collect(Collectors.toCollection(ArrayList::new));
        }
        if (problems.size() > MAX_HIDDEN_RULES) {
            int more = problems.size() - MAX_HIDDEN_RULES;
            problems.subList(MAX_HIDDEN_RULES, problems.size()).clear();
            problems.add("More rules never apply: " + more + ". /kb reload lists them.");
        }
        unmatched(worlds).forEach(warning -> problems.add(warning.text));
        return problems;
    }

    /** On the victim's own thread. {@code source} is the attacker or their projectile, or null between hits. */
    Choice choose(Victim victim, Entity source) {
        Position at = victim.position.read(victim.entity);
        return choose(victim, source, victim.worldNames(services.plugin.getServer()), at.x, at.y, at.z, null);
    }

    /** From any thread. */
    Choice chooseAt(Location at, PlayerState player) {
        String world = WorldNames.of(services.plugin.getServer(), at.getWorld());
        return choose(player, null, world, at.getX(), at.getY(), at.getZ(), at);
    }

    /** {@code place} is null for where the victim is, on their own thread. */
    private Choice choose(Victim victim, Entity source, String world, double x, double y, double z, Location place) {
        String assigned = victim instanceof PlayerState ? ((PlayerState) victim).assigned : null;
        while (true) {
            Rules rules = services.config.rules();
            Choice choice = services.config.choose(world, assigned, x, y, z);
            if (rules != null && !choice.isAssigned) {
                Facts facts = gather(rules, victim, source, world, place);
                choice = rules.choose(facts, choice);
                SPARE_FACTS.lazySet(victim, facts);
            }
            // A reload in the meantime would mix two files.
            if (rules == services.config.rules()) {
                return choice;
            }
        }
    }

    private Facts gather(Rules rules, Victim victim, Entity source, String world, Location place) {
        Facts facts = SPARE_FACTS.getAndSet(victim, null);
        facts = facts == null ? new Facts() : facts;
        facts.clear();
        facts.add(Facts.WORLD, rules.asksWorld ? world : null);
        if (victim instanceof PlayerState) {
            addKitAndClient(rules, (PlayerState) victim, facts);
        }
        if (place == null || services.scheduler.owns(victim.entity)) {
            addChangingFacts(rules, victim, place, facts);
        } else {
            addFactsSeenLast(rules, (PlayerState) victim, facts);
        }
        facts.add(Facts.ITEM, rules.asksItem ? itemOf(source) : null);
        return facts;
    }

    private void addKitAndClient(Rules rules, PlayerState state, Facts facts) {
        if (rules.asksKit) {
            services.kits.addNames(state, facts);
        }
        if (rules.asksClient && state.hasJoined) {
            facts.add(Facts.CLIENT, others.clientOf(state.player));
        }
    }

    /** Those that only the victim's own thread may read. */
    private void addChangingFacts(Rules rules, Victim victim, Location place, Facts facts) {
        if (rules.asksRegions) {
            others.addRegions(place == null ? victim.entity.getLocation() : place, facts);
        }
        if (rules.asksEffects) {
            for (PotionEffect effect : victim.entity.getActivePotionEffects()) {
                facts.add(Facts.EFFECT, effect.getType().getName());
            }
        }
        if (victim.hasClient()) {
            addPermissions(rules.permissions, ((PlayerState) victim).player, facts);
            addPlaceholders(rules.placeholders, (PlayerState) victim, facts);
        }
    }

    private void addPermissions(List<String> names, Player player, Facts facts) {
        try {
            for (int i = 0; i < names.size(); i++) {
                if (Permissions.wasGiven(player, names.get(i), services.plugin.getServer().getPluginManager())) {
                    facts.add(Facts.PERMISSION, names.get(i));
                }
            }
        } catch (RuntimeException | LinkageError failure) {
            services.doctor.warn("permissions", "The permission plugin failed (" + failure.getClass().getName()
                    + "), so a rule with 'permission' did not match. Everything else works.");
        }
    }

    private void addPlaceholders(List<String> texts, PlayerState state, Facts facts) {
        // Another plugin's placeholder may ask for ours.
        if (texts.isEmpty() || state.isInsidePlaceholder) {
            return;
        }
        state.isInsidePlaceholder = true;
        try {
            texts.forEach(text -> facts.add(text, others.placeholder(state.player, text)));
        } finally {
            state.isInsidePlaceholder = false;
        }
    }

    /** Scoreboards ask from their own threads, again and again. Each call has the facts read again for the next. */
    private void addFactsSeenLast(Rules rules, PlayerState state, Facts facts) {
        if (!rules.asksRegions && !rules.asksEffects && rules.permissions.isEmpty() && rules.placeholders.isEmpty()) {
            return;
        }
        Facts seen = state.factsSeenLast;
        if (seen != null) {
            facts.addAll(seen);
        }
        if (!state.hasFactsTask) {
            state.hasFactsTask = true;
            services.scheduler.soon(state.player, () -> {
                state.hasFactsTask = false;
                Facts now = new Facts();
                addChangingFacts(rules, state, null, now);
                state.factsSeenLast = now;
            }, () -> state.hasFactsTask = false);
        }
    }

    private String itemOf(Entity source) {
        Object attacker = source instanceof Projectile ? ((Projectile) source).getShooter() : source;
        return attacker instanceof LivingEntity && services.isThreadOf((Entity) attacker)
                ? Items.heldBy((LivingEntity) attacker) : null;
    }

    /** The value of %nativekb_NAME%, or null. From any thread. */
    static String placeholderOf(CombatServices services, Player player, String name) {
        PlayerState state = services.victims.findPlayer(player);
        if ("kit".equalsIgnoreCase(name)) {
            String kit = state == null ? null : services.kits.nameOf(state);
            return kit == null ? "" : kit;
        }
        Choice choice = services.choiceAt(player.getLocation(), state);
        switch (name.toLowerCase(Locale.ROOT)) {
            case "profile":
                return choice.profile.name;
            case "rule":
                return choice.rule;
            default:
                try (Configuration config = services.config.open()) {
                    return config.reports().valueOf(choice.profile.name, name);
                }
        }
    }
}
