package org.nativekb.platform;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import org.bukkit.entity.Player;

/** The server's own average of a player's keep-alives: through the API from 1.16.5, and from its internals before. */
public final class ServerPing {
    private final Method fromApi = Reflection.method(Player.class, "getPing");
    private Field field;

    /** In milliseconds; 0 on a server that is built otherwise. */
    public int of(Player player) {
        if (fromApi != null) {
            return (Integer) Reflection.call(fromApi, player);
        }
        Object entity = Handles.of(player);
        if (entity != null && (field == null || !field.getDeclaringClass().isInstance(entity))) {
            field = Reflection.publicField(entity.getClass(), "ping");
        }
        Object ping = entity == null || field == null ? null : Reflection.read(field, entity);
        return ping instanceof Integer ? (Integer) ping : 0;
    }
}
