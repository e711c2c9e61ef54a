package dev.yendor.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DefaultDataTest {
    private Path beside;
    private Path users;
    private DefaultData release;

    @BeforeEach
    void unpack(@TempDir Path folder) {
        beside = folder.resolve("release/.yendor");
        users = folder.resolve("home/.local/share/yendor");
        release = new DefaultData(beside, Optional.of(users));
    }

    private static void fill(Path folder, String secret) throws IOException {
        Files.writeString(Files.createDirectories(folder).resolve("secret"), secret);
    }

    @Test
    void theUsersFolderIsWhereTheirSystemPutsData() {
        assertThat(DefaultData.usersFolder(Map.of("HOME", "/h"))).hasToString("/h/.local/share/yendor");
        assertThat(DefaultData.usersFolder(Map.of("HOME", "/h", "XDG_DATA_HOME", "")))
                .hasToString("/h/.local/share/yendor");
        assertThat(DefaultData.usersFolder(Map.of("HOME", "/h", "XDG_DATA_HOME", "/d")))
                .hasToString("/d/yendor");
    }

    @Test
    void aReleaseUsesTheUsersFolderWhenThereAreOnlyLogsBesideIt() throws IOException {
        Files.createDirectories(beside.resolve("logs"));

        assertThat(release.path()).isEqualTo(users);
        assertThat(release.moveOutOfRelease()).isEmpty();
    }

    @Test
    void dataBesideTheCommandIsFoundAndThenOutlivesTheReleasesFolder() throws IOException {
        fill(beside, "old");
        assertThat(release.path()).isEqualTo(beside);

        assertThat(release.moveOutOfRelease().orElseThrow()).contains("has moved to " + users);
        assertThat(release.path().resolve("secret")).hasContent("old");
        assertThat(release.moveOutOfRelease()).isEmpty();

        Files.delete(beside);
        assertThat(release.path().resolve("secret")).hasContent("old");
    }

    @Test
    void neitherOfTwoStacksReplacesTheOther() throws IOException {
        fill(beside, "old");
        fill(users, "new");

        assertThat(release.moveOutOfRelease().orElseThrow()).contains("is used where it is");
        assertThat(release.path().resolve("secret")).hasContent("old");
        assertThat(users.resolve("secret")).hasContent("new");
    }

    @Test
    void aCheckoutKeepsItsOwnData() throws IOException {
        var checkout = new DefaultData(beside, Optional.empty());
        assertThat(checkout.path()).isEqualTo(beside);

        fill(beside, "mine");
        assertThat(checkout.moveOutOfRelease()).isEmpty();
    }
}
