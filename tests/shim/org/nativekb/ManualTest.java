package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Types the commands of each section of the manual into a fresh install. */
class ManualTest extends HostedTest {
    private static final List<String> PAGES = List.of("README.md", "docs/install.md", "docs/recipes.md",
            "docs/in-game.md", "docs/tuning.md", "docs/explosions.md");

    static List<List<String>> sections() throws IOException {
        List<List<String>> sections = new ArrayList<>();
        for (String page : PAGES) {
            for (String section : Files.readString(Path.of(page)).split("\n#+ ")) {
                sections.add(section.lines().map(String::strip).filter(line -> line.startsWith("/kb ")).toList());
            }
        }
        sections.removeIf(List::isEmpty);
        return sections;
    }

    @ParameterizedTest
    @MethodSource("sections")
    void eachCommandGivesFiguresOrChangesTheFile(List<String> commands) throws IOException {
        host.enable();
        Files.writeString(host.folder.resolve("old-fork.yml"), "# This is for WindSpigot.\n"
                + "knockback: {current: duel, profiles: {duel: {horizontal: 0.45, friction-horizontal: 2}}}\n");
        Files.writeString(Files.createDirectory(host.folder.resolve("OldCombatMechanics")).resolve("config.yml"),
                "old-player-knockback: {enabled: true, knockback-horizontal: 0.35}\n");
        for (String command : commands) {
            String before = readConfig();
            // The stand-in has no folder of the server's own, where a fork's knockback.yml would be.
            String answer = host.kb(command.substring("/kb ".length()).replace("knockback.yml", "old-fork.yml"));
            host.run(1);
            answer += host.console.read();
            if (command.startsWith("/kb predict")) {
                assertContains(answer, "air time");
            } else {
                assertNotEquals(before, readConfig(), command + " answered: " + answer);
            }
        }
    }
}
