package org.bukkit;

import org.nativekb.declarations.Since;

@Since(spigot = "1.12")
public final class NamespacedKey {
    private final String text;

    public NamespacedKey(String namespace, String key) {
        text = namespace + ":" + key;
    }

    @Override
    public String toString() {
        return text;
    }
}
