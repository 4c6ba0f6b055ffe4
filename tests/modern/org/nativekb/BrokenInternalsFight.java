package org.nativekb;

import static org.bukkit.event.entity.EntityDamageEvent.DamageCause.ENTITY_ATTACK;
import static org.nativekb.HostedTest.CUSTOM;
import static org.nativekb.HostedTest.CUSTOM_PLAIN;
import static org.nativekb.HostedTest.CUSTOM_SPRINT;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import net.minecraft.server.v1_8_R3.PacketPlayOutEntityVelocity;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.player.PlayerFishEvent;
import org.bukkit.plugin.Plugin;
import org.bukkit.util.Vector;
import org.nativekb.api.KnockbackService;
import org.nativekb.family.BrokenInternals.Ability;
import org.nativekb.family.Family;
import org.nativekb.family.Feature;
import org.nativekb.host.Bot;
import org.nativekb.host.Client;
import org.nativekb.host.ForksCommand;
import org.nativekb.host.Host;
import org.nativekb.host.Land;
import org.nativekb.host.Mob;
import org.nativekb.host.Shot;
import org.nativekb.host.Stand;
import org.nativekb.modern.Arrow;
import org.nativekb.modern.FamilyGame;
import org.nativekb.modern.RegionTasks;
import org.nativekb.modern.game.BrokenInternalsSpear;
import org.nativekb.modern.game.ClientboundBundlePacket;
import org.nativekb.modern.game.Motion263;
import org.nativekb.modern.game.Vec3;

/** Tries each ability that the running family has, with two new players each time. */
public final class BrokenInternalsFight {
    /** A fork's own knockback profile. */
    public static final class ForkProfile {
        public String getName() {
            return "combo";
        }
    }

    /** A player on WindSpigot or NachoSpigot. */
    public static final class ForkBot extends Bot {
        private ForkProfile profile;

        ForkBot(Host host, String name, double z) {
            super(host);
            this.name = name;
            this.z = z;
        }

        public ForkProfile getKnockbackProfile() {
            return profile;
        }

        @Override
        public boolean isHandRaised() {
            return false;
        }

        @Override
        public void showEntity(Plugin plugin, Entity entity) {
            ((Stand) entity).viewers.add(this);
        }
    }

    private static final String PROFILES = CUSTOM + "    snowball-horizontal: 1.25\n" + """
              quick: {extends: custom, attack-cooldown: off}
              buffered: {extends: custom, attack-buffer: 1}
              blasts: {extends: custom, explosion-horizontal: 1.5, explosion-vertical: 0.75}
              lagging: {extends: custom, air-vertical: 0.125, ping-compensation: on}
              rods: {extends: custom, rod-horizontal: 0.5, rod-pull: off}
              kit: {extends: custom, horizontal: 2}
            """;
    private static final Vector SIDEWAYS = new Vector(1, 0, 0);

    private final Host host;
    private final List<String> console = new ArrayList<>();
    private ForkBot attacker;
    private ForkBot victim;

    private BrokenInternalsFight(Host host) {
        this.host = host;
    }

    /** Returns what was seen of each ability that does not work, and adds the console's lines to the list. */
    public static Map<Ability, String> play(Path folder, String version, List<String> console) {
        try (Host host = new Host(folder, FamilyGame::new, RegionTasks::new)) {
            host.version = version + "-R0.1-SNAPSHOT";
            new ForksCommand().register(host);
            host.enable(PROFILES);
            BrokenInternalsFight fight = new BrokenInternalsFight(host);
            Map<Ability, String> lost = new EnumMap<>(Ability.class);
            for (Ability ability : Ability.values()) {
                if (isOnThisFamily(ability)) {
                    fight.attempt(ability, lost);
                }
            }
            console.addAll(fight.console);
            return lost;
        }
    }

    private static boolean isOnThisFamily(Ability ability) {
        return switch (ability) {
            case FAST_TURN, WEAK_ATTACK, ROD -> Feature.GAME_1_9.isPresent();
            case NO_COOLDOWN -> Feature.PAPER_1_20.isPresent() || Family.current() == Family.PAPER_1_12;
            case PING, FORECAST -> Feature.OLD_WORLD.isPresent();
            case SPEAR_BUFFER -> Feature.GAME_26_3.isPresent();
            case REEL -> Family.current() == Family.PAPER_1_19;
            case SENT_BUNDLE -> Family.current().isAtLeast("1.19.4");
            default -> true;
        };
    }

    private void attempt(Ability ability, Map<Ability, String> lost) {
        attacker = new ForkBot(host, "Att", 0);
        victim = new ForkBot(host, "Vic", 2);
        host.join(attacker);
        host.join(victim);
        host.run(1);
        if (!works(ability)) {
            lost.put(ability, victim.packets + "\n" + why());
        }
        host.quit(attacker);
        host.quit(victim);
        readConsole();
    }

    private boolean works(Ability ability) {
        return switch (ability) {
            case CLICK -> click(CUSTOM_PLAIN) && click(CUSTOM_PLAIN) && victim.damageTaken == 2;
            case SPRINT_HIT -> sprintHit(CUSTOM_SPRINT);
            case ARROW -> shoot(new Arrow(attacker, 0), CUSTOM_PLAIN) && shoot(new Arrow(attacker, 2), "0,2800,19600");
            case MOB_HIT -> gives(() -> host.game.damage(victim, new Mob(), ENTITY_ATTACK, 1), CUSTOM_PLAIN);
            case SNOWBALL -> shoot(new Shot(EntityType.SNOWBALL, attacker), CUSTOM_PLAIN);
            case ROD -> use("rods").shoot(new Shot(EntityType.FISHING_HOOK, attacker), "0,2000,4000");
            case WINDOW -> windowStopsSnowballs();
            case RESISTANCE -> readsResistance();
            case FAST_TURN -> followsFastTurn();
            case WEAK_ATTACK -> weakAttackIsNoSprintHit();
            case NO_COOLDOWN -> use("quick").hasNoCooldown();
            case BUFFER -> use("buffered").holdsEarlyClick();
            case SPEAR_BUFFER -> use("buffered").holdsEarlyJab();
            case PLUGIN_DAMAGE -> followsPluginDamage();
            case LATER_PUSH -> keepsLaterPush();
            case BLAST -> use("blasts").gives(this::explode, "0,6000,12000");
            case PING -> use("lagging").dropAndHit().contains("Ping: about 200 ms");
            case FORECAST -> use("lagging").dropAndHit().contains("victim on the ground");
            case REEL -> use("rods").bringsHookIn();
            case FORK_KIT -> matchesForksProfile();
            case SENT -> click(CUSTOM_PLAIN) && why().endsWith("(packet 0, 2000, 10000)");
            case SENT_BLAST -> showsExplosion();
            case SENT_BUNDLE -> showsBundle();
            case FORK_COMMAND -> followsForksCommand();
            case DUMMY -> hasDummyThat(this::isPushedByClick);
            case HIDDEN_DUMMY -> hasDummyThat(dummy -> sees(attacker, dummy) && !sees(victim, dummy));
            case PRIVATE_DUMMY -> hasDummyThat(this::isPrivate);
            case BUILD_IN_DUMMY -> hasDummyThat(dummy -> !dummy.handle.isInWayOfBlocks());
        };
    }

    private BrokenInternalsFight use(String profile) {
        host.load(KnockbackService.class).assign(attacker, profile);
        host.load(KnockbackService.class).assign(victim, profile);
        host.run(1);
        return this;
    }

    private boolean click(String packet) {
        return host.hit(attacker, victim).equals(List.of(packet));
    }

    private boolean sprintHit(String packet) {
        attacker.sendSprint(true);
        return click(packet);
    }

    private boolean shoot(Shot shot, String packet) {
        return gives(() -> host.game.land(shot, victim), packet);
    }

    private boolean gives(Runnable scene, String packet) {
        return packetsOf(scene).equals(List.of(packet));
    }

    private List<String> packetsOf(Runnable scene) {
        victim.packets.clear();
        host.amongEntities(scene);
        host.run(20);
        return victim.packets;
    }

    private void explode() {
        host.game.explode(new Shot(EntityType.FIREBALL, attacker), 2, victim);
    }

    private boolean windowStopsSnowballs() {
        attacker.click(victim);
        for (int tick = 0; tick < 5; tick++) {
            host.amongEntities(() -> host.game.land(new Shot(EntityType.SNOWBALL, attacker), victim));
            host.run(1);
        }
        host.run(20);
        return victim.packets.equals(List.of(CUSTOM_PLAIN));
    }

    private boolean readsResistance() {
        victim.resistance = 0.25;
        host.hit(attacker, victim);
        return why().matches("(?s).*esistance[^\n]*(0\\.25|25%).*");
    }

    private boolean followsFastTurn() {
        attacker.headYaw = 90f;
        return sprintHit(CUSTOM_SPRINT);
    }

    private boolean weakAttackIsNoSprintHit() {
        attacker.charge = 0.5f;
        return sprintHit(CUSTOM_PLAIN);
    }

    private boolean hasNoCooldown() {
        attacker.swing();
        host.run(1);
        boolean isFull = click(CUSTOM_PLAIN) && victim.damageTaken == 1;
        if (attacker.attackSpeedModifiers.areSaved()) {
            throw new AssertionError("the attack speed would be saved");
        }
        return isFull;
    }

    private boolean holdsEarlyClick() {
        attacker.click(victim);
        host.run(9);
        attacker.click(victim);
        host.run(25);
        return victim.packets.equals(List.of(CUSTOM_PLAIN, CUSTOM_PLAIN));
    }

    private boolean holdsEarlyJab() {
        attacker.heldItem = "STICK";
        return holdsEarlyClick() && victim.damageTaken == 1 + BrokenInternalsSpear.JAB_DAMAGE;
    }

    private boolean followsPluginDamage() {
        host.getScheduler().runTask(null, () -> victim.damage(1, attacker));
        host.run(20);
        return victim.packets.equals(List.of(CUSTOM_PLAIN));
    }

    private boolean keepsLaterPush() {
        List<String> packets = packetsOf(() -> {
            host.game.land(new Arrow(attacker, 0), victim);
            victim.setVelocity(SIDEWAYS);
        });
        return packets.size() == 1 && !packets.get(0).startsWith("0,");
    }

    /** The victim's client lands in the tick of the hit, which the server hears of four ticks later. */
    private String dropAndHit() {
        victim.handle.ping = 200;
        victim.y = Land.FLOOR + 2.5;
        victim.onGround = false;
        new Client(host, victim, 4).run(8, attacker);
        return why();
    }

    private boolean bringsHookIn() {
        Shot hook = new Shot(EntityType.FISHING_HOOK, attacker);
        PlayerFishEvent reel = new PlayerFishEvent(attacker, victim, hook, PlayerFishEvent.State.CAUGHT_ENTITY);
        return host.events.fire(reel).isCancelled() && hook.isRemoved;
    }

    private boolean matchesForksProfile() {
        // The stand-in's API has no profiles, so a kit from a command shows that the rule can match.
        readConsole();
        host.kb("kit Att sumo");
        host.write(PROFILES + "rules: [{kit: combo, profile: kit}]");
        host.kb("reload");
        victim.profile = new ForkProfile();
        return click("0,2000,16000");
    }

    private boolean followsForksCommand() {
        attacker.isOperator = true;
        host.kb(attacker, "edit kohi horizontal 0.5");
        return attacker.chat.stream().anyMatch(line -> line.contains("not the server's profile kohi"));
    }

    private boolean showsExplosion() {
        packetsOf(this::explode);
        return why().contains(String.format(Locale.ROOT, "%.4f", victim.impulses.get(0)))
                && why().contains("an explosion, which adds");
    }

    private boolean showsBundle() {
        attacker.click(victim);
        host.run(1);
        int id = victim.getEntityId();
        victim.sendToClient(new ClientboundBundlePacket(List.of(Feature.GAME_26_3.isPresent()
                ? new Motion263(id, Vec3.of(SIDEWAYS)) : new PacketPlayOutEntityVelocity(id, SIDEWAYS))));
        return why().endsWith("(packet 8000, 0, 0)");
    }

    private boolean hasDummyThat(Predicate<Stand> test) {
        attacker.isOperator = true;
        attacker.land = new Land("world");
        attacker.land.host = host;
        host.events.on(CreatureSpawnEvent.class, EventPriority.NORMAL, event -> event.setCancelled(true));
        host.kb(attacker, "dummy");
        host.run(3);
        boolean has = host.entities.stream().anyMatch(entity -> entity instanceof Stand dummy && test.test(dummy));
        host.kb(attacker, "dummy off");
        return has;
    }

    private boolean isPushedByClick(Stand dummy) {
        attacker.click(dummy);
        host.run(2);
        return dummy.velocity.getZ() > 0;
    }

    private static boolean sees(Bot player, Stand dummy) {
        return dummy.handle.isShownTo(player.handle) && (dummy.viewers == null || dummy.viewers.contains(player));
    }

    private boolean isPrivate(Stand dummy) {
        return dummy.handle.isShownTo(attacker.handle) && !dummy.handle.isShownTo(victim.handle)
                && dummy.handle.isInteractable() && dummy.isPersistent != Family.current().isAtLeast("1.13");
    }

    private String why() {
        readConsole();
        return host.kb("why Vic");
    }

    private void readConsole() {
        host.console.read().lines().forEach(console::add);
    }
}
