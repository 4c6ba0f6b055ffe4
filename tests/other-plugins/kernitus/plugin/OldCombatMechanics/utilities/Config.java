package kernitus.plugin.OldCombatMechanics.utilities;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

public final class Config {
    private Config() {
    }

    /** Those of its default file. */
    public static Map<String, Set<String>> getModesets() {
        Map<String, Set<String>> modesets = new LinkedHashMap<>();
        modesets.put("old", Collections.singleton("old-player-knockback"));
        modesets.put("new", Collections.emptySet());
        return modesets;
    }
}
