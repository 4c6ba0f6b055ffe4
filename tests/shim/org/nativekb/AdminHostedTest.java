package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bukkit.event.HandlerList;
import org.junit.jupiter.api.BeforeEach;
import org.nativekb.host.Admin;

/** A host with an admin at the origin, and the plugin running with {@link #CUSTOM}. */
abstract class AdminHostedTest extends HostedTest {
    Admin admin;

    @BeforeEach
    void addAdmin() {
        admin = new Admin(host);
        host.join(admin);
        host.enable(CUSTOM);
        host.run(2);
    }

    static int countListeners() {
        return HandlerList.getHandlerLists().stream().mapToInt(list -> list.getRegisteredListeners().length).sum();
    }

    /** The first number after that word. */
    static double figure(Object text, String word) {
        Matcher found = Pattern.compile(word + "\\s+(\\d+\\.\\d+)").matcher(text.toString());
        assertTrue(found.find(), () -> "no " + word + " in: " + text);
        return Double.parseDouble(found.group(1));
    }

    void assertIsAsPredicted(Object measured, String predict) {
        String predicted = host.kb("predict " + predict);
        assertEquals(figure(predicted, "slide"), figure(measured, "slide"), 0.02, measured::toString);
        assertEquals(figure(predicted, "height"), figure(measured, "height"), 0.02, measured::toString);
    }

    /** From here on the admin has only these. */
    void allowOnly(String... permissions) {
        admin.isOperator = false;
        admin.permissions.clear();
        for (String permission : permissions) {
            admin.permissions.add("nativekb." + permission);
        }
    }
}
