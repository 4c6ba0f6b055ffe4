package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import net.md_5.bungee.api.chat.BaseComponent;
import org.junit.jupiter.api.Test;

/** /kb edit, and who may change which profile. */
class EditorTest extends AdminHostedTest {
    private static final String ROW = "] horizontal ";

    private List<BaseComponent> parts() {
        return admin.richLines.stream().flatMap(List::stream).toList();
    }

    @Test
    void aClickChangesTheNextHitAndUndoRevertsIt() {
        assertIsAsPredicted(admin.kb("edit"), "custom");
        assertContains(admin.click(ROW, "[+]"), "horizontal 1.26");
        String editor = admin.click(ROW, "[--]");
        assertIsAsPredicted(editor.substring(editor.indexOf("Editing custom")), "custom");
        assertHitGives("0,2000,9680");
        assertContains(admin.click("[Undo]", "[Undo]"), "] horizontal 1.26");
        admin.yaw = 180;
        admin.click("[Undo]", "[Test sprint]");
        host.run(2);
        attacker.sendSprint(true);
        assertEquals(host.hit(attacker, victim), admin.packets);
    }

    @Test
    void aValueCanBeTypedAfterAClickOnIt() {
        admin.kb("edit");
        assertContains(admin.kb(admin.commandOf(ROW, "1.25").replace("/kb ", "") + "0.5"), "] horizontal 0.5");
    }

    @Test
    void everyButtonOfEveryAlgorithmWorksAndSaysWhatItDoes() {
        for (String profile : List.of("vanilla", "mmc", "modern")) {
            admin.richLines.clear();
            admin.kb("edit " + profile);
            List<BaseComponent> buttons = parts().stream().filter(part -> part.text.matches("\\[[-+]+]")).toList();
            assertTrue(buttons.size() >= 20, profile);
            for (BaseComponent button : buttons) {
                assertTrue(button.hover.text[0].text.matches("(?s)[a-z-]+ [-+][\\d.]+\n.{20,}"));
                assertContains(admin.kb(button.click.command.replace("/nativekb ", "")), " -> ");
                host.kb("undo");
            }
        }
    }

    @Test
    void aStepOutOfRangeHasNoButton() {
        admin.kb("edit");
        List<BaseComponent> friction = admin.richLines.stream()
                .filter(line -> line.stream().anyMatch(part -> "friction ".equals(part.text))).findAny().orElseThrow();
        assertNull(friction.get(0).click);
    }

    @Test
    void aNameIsNeverPartOfACommand() {
        String name = "x /op Eve \u00A7k${jndi}";
        host.write("default-profile: '" + name + "'\nprofiles: {'" + name + "': {description: Eve}}\n");
        assertContains(host.kb("reload"), "Reloaded");
        assertContains(admin.kb("edit"), "Editing x /op Eve &k$ {jndi}.");
        assertContains(admin.click(ROW, "[+]"), "0.4 -> 0.41");
        parts().stream().filter(part -> part.click != null).forEach(part -> assertTrue(
                part.click.command.matches("/(native)?kb click [0-9a-f-]{13} [a-z]+( [a-z-]+ ?([-+]=[\\d.]+)?)?"),
                part.click.command));
    }

    @Test
    void aButtonThatIsOutOfDateChangesNothing() {
        host.kb("create short-lived");
        admin.kb("edit short-lived");
        host.kb("delete short-lived");
        assertContains(admin.click(ROW, "[+]"), "no profile");
        host.disable();
        host.enable();
        assertContains(admin.click(ROW, "[+]"), "This button is too old");
        assertContains(host.kb("edit"), "needs a player. In the console, use /kb show and /kb set.");
        assertContains(admin.kb("edit server"), "has no keys to edit");
    }

    @Test
    void aTesterChangesOnlyTheirProfiles() {
        host.kb("create Sumo");
        admin.kb("edit custom");
        String othersButton = admin.commandOf(ROW, "[+]").replace("/nativekb ", "");
        allowOnly("edit.sumo");
        for (String line : List.of("edit", "edit custom", "set custom horizontal 2", "unset custom horizontal",
                othersButton)) {
            assertContains(admin.kb(line), "You need the permission nativekb.edit.custom.");
        }
        assertContains(admin.kb("delete sumo"), "nativekb.delete");
        assertHitGives(CUSTOM_PLAIN);
        assertEquals(List.of("edit", "set", "unset", "help"), host.complete(admin, ""));
        assertContains(admin.kb("set SUMO vertical 0.3"), "0.4 -> 0.3");
        assertFalse(admin.kb("edit sumo").contains("[Test]"));
        assertContains(admin.click(ROW, "[+]"), "0.4 -> 0.41");
        assertContains(admin.kb(admin.commandOf("[Undo]", "[Undo]").replace("/nativekb ", "").replace("undo", "test")),
                "cannot use this button");
    }

    @Test
    void aTesterUndoesOnlyTheirOwnChanges() {
        allowOnly("edit.custom");
        host.kb("default mmc");
        admin.kb("edit custom");
        admin.click(ROW, "[+]");
        assertContains(admin.click("[Undo]", "[Undo]"), "Undid /kb set custom horizontal +=0.01.");
        assertContains(admin.click("[Undo]", "[Undo]"), "made by the console");
        assertHitGives(MMC_PLAIN);
    }
}
