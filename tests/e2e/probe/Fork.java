package e2e.probe;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import org.bukkit.entity.Player;

/** What NachoSpigot adds, and its descendants such as WindSpigot keep in packages of their own. */
final class Fork {
    private static final String NACHO = "dev.cobblesword.nachospigot.Nacho";

    private final AtomicInteger clicksHeard = new AtomicInteger();
    private Object packetListener;

    /** The fork measures reach to where the victim was 92 ms ago by the clock, which may be the scene before. */
    static void forgetEarlierPlaces(Player player) {
        Object server = Reflect.call(player.getServer(), "getServer");
        Object fork = Reflect.has(server, "getWindSpigot") ? Reflect.call(server, "getWindSpigot")
                : Reflect.exists(NACHO) ? nacho() : null;
        if (fork != null && Reflect.has(fork, "getLagCompensator")) {
            Reflect.call(Reflect.call(fork, "getLagCompensator"), "clearCache", player);
        }
    }

    static void setProfile(Player player, String name) {
        Reflect.call(player, "setKnockbackProfile", profile(name));
    }

    /** The first of these names that a profile has. */
    static String findProfile(Words names) {
        return Arrays.stream(names.rest().split(" ")).filter(name -> profile(name) != null).findFirst()
                .orElseThrow(() -> new IllegalArgumentException("The fork has no such profile"));
    }

    /** Listens to packets as an anticheat for the fork does. */
    void listenToClicks() {
        Method register = Reflect.method(nacho().getClass(), "registerPacketListener");
        Class<?> type = register.getParameterTypes()[0];
        InvocationHandler handler = (proxy, method, arguments) -> {
            if (method.getDeclaringClass() == Object.class) {
                return "equals".equals(method.getName()) ? proxy == arguments[0] : method.invoke(this);
            }
            if ("PacketPlayInUseEntity".equals(arguments[1].getClass().getSimpleName())) {
                clicksHeard.incrementAndGet();
            }
            return true;
        };
        packetListener = Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler);
        Reflect.invoke(register, nacho(), packetListener);
    }

    /** Returns how many clicks the listener heard. */
    int stopListening() {
        Reflect.call(nacho(), "unregisterPacketListener", packetListener);
        return clicksHeard.getAndSet(0);
    }

    private static Object profile(String name) {
        Class<?> profiles = Reflect.firstType("ga.windpvp.windspigot.knockback.KnockbackConfig",
                "dev.cobblesword.nachospigot.knockback.KnockbackConfig");
        return Reflect.callStatic(profiles, "getKbProfileByName", name);
    }

    private static Object nacho() {
        return Reflect.callStatic(Reflect.type(NACHO), "get");
    }
}
