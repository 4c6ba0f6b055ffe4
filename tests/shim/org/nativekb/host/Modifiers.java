package org.nativekb.host;

import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

/** What is added to one attribute. The methods named a are the game's own, from 1.9 to 1.15. */
public final class Modifiers {
    public static final class Modifier {
        private double amount;
        private boolean isSaved;

        public Modifier a(boolean saves) {
            isSaved = saves;
            return this;
        }
    }

    private final Map<UUID, Modifier> byId = new HashMap<>();

    public Modifier a(UUID id) {
        return byId.get(id);
    }

    public void add(UUID id, double amount, boolean isSaved) {
        Modifier modifier = new Modifier().a(isSaved);
        modifier.amount = amount;
        if (byId.putIfAbsent(id, modifier) != null) {
            throw new IllegalArgumentException("the attribute has this modifier already");
        }
    }

    public void remove(UUID id) {
        byId.remove(id);
    }

    public double sum() {
        return byId.values().stream().mapToDouble(modifier -> modifier.amount).sum();
    }

    /** Whether any would go into the player's data. */
    public boolean areSaved() {
        return byId.values().stream().anyMatch(modifier -> modifier.isSaved);
    }
}
