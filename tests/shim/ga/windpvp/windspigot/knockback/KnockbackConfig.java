package ga.windpvp.windspigot.knockback;

import java.util.List;

/** The profiles of WindSpigot 55a609f. */
public final class KnockbackConfig {
    public static final class Profile {
        public String horizontal = "0.35";
        public String rodVertical = "0.4";

        private final String name;

        Profile(String name) {
            this.name = name;
        }

        public String getName() {
            return name;
        }

        public String[] getKnockbackValues() {
            return new String[] {"Horizontal\u00A77: " + horizontal};
        }

        public String[] getProjectilesValues() {
            return new String[] {"Rod-Vertical\u00A77: " + rodVertical};
        }
    }

    public static Profile current;

    private static List<Profile> profiles;

    private KnockbackConfig() {
    }

    public static void reset() {
        profiles = List.of(new Profile("vanilla"), new Profile("kohi"));
        current = profiles.get(0);
    }

    public static Profile getCurrentKb() {
        return current;
    }

    public static Profile getKbProfileByName(String name) {
        return profiles.stream().filter(profile -> profile.name.equalsIgnoreCase(name)).findAny().orElse(null);
    }
}
