package dev.yendor.render.scene;

import static dev.yendor.render.Fixtures.ROOM;
import static dev.yendor.render.Fixtures.WALLS;
import static dev.yendor.render.Fixtures.places;
import static dev.yendor.render.Fixtures.refusal;
import static dev.yendor.render.Fixtures.upload;
import static org.assertj.core.api.Assertions.assertThat;

import dev.yendor.render.cub.Limits;
import dev.yendor.render.cub.Strictness;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneSourceTest {
    private static final String DOT = "\"1 1 1 1\" \"a c red\" \"a\"";

    private static String naming(String north) {
        return WALLS.replace("builtin:brick", north) + ROOM;
    }

    private static SceneSource open(SceneFiles files, String entry) {
        return SceneSource.open(files, entry, SceneOptions.DEFAULT, Limits.DEFAULT);
    }

    @Test
    void anUploadIsSearchedUpwardsAndThenByAUniqueName() {
        Upload files = upload("g/maps/a.cub", "", "g/art/n", "", "art/n", "", "other/only", "");

        assertThat(files.find("g/maps/a.cub", "./art/n")).contains("g/art/n");
        assertThat(files.find("g/maps/a.cub", "../../art/n")).contains("art/n");
        assertThat(files.find("g/maps/a.cub", "/home/me/only")).contains("other/only");
        assertThat(files.find("g/maps/a.cub", "lost/n")).isEmpty();
    }

    @Test
    void anUploadNeverReachesTheDisk(@TempDir Path folder) throws IOException {
        Path texture = Files.writeString(folder.resolve("n.xpm"), DOT);

        assertThat(refusal(() -> open(upload("a.cub", naming(texture.toString())), "a.cub")))
                .containsExactly("1:4 texture-missing");
        assertThat(refusal(() -> upload("a/../../b.cub", ""))).containsExactly("bad-path");
    }

    @Test
    void theEntryIsTheOnlySceneOrTheOneAskedFor() {
        assertThat(upload("x/a.cub", "", "__MACOSX/x/._a.cub", "").entry(null)).isEqualTo("x/a.cub");
        assertThat(upload("x/a.cub", "", "b.cub", "").entry("a.cub")).isEqualTo("x/a.cub");
        assertThat(refusal(() -> upload("a.cub", "", "b.cub", "").entry(null))).containsExactly("several-scenes");
    }

    @Test
    void aBundleHasJustTheFilesUsedAndOpensOnItsOwn(@TempDir Path folder) throws IOException {
        Path maps = Files.createDirectories(folder.resolve("game/maps"));
        Files.writeString(folder.resolve("game/n.xpm"), DOT);
        Files.writeString(Files.createDirectory(folder.resolve("art")).resolve("n.xpm"), DOT.replace("red", "blue"));
        Files.writeString(maps.resolve("unused.xpm"), DOT);
        Files.writeString(maps.resolve("b.cub"), naming("art/n.xpm"));
        Path scene = Files.writeString(maps.resolve("a.cub"), "BONUS\nNEXT b.cub\n" + naming("../n.xpm"));

        Bundle bundle = open(DiskFiles.anywhere(), scene.toString()).bundle();
        SceneSource uploaded = open(bundle.upload(), bundle.entry());

        assertThat(bundle.upload().files()).hasSize(4);
        assertThat(uploaded.decode(0).atlas().texels()).contains(0xffff0000).doesNotContain(0xff0000ff);
        assertThat(uploaded.decode(1).atlas().texels()).contains(0xff0000ff);
        assertThat(SceneSource.check(
                                DiskFiles.from(folder),
                                scene.toString(),
                                SceneOptions.DEFAULT,
                                Limits.DEFAULT,
                                true,
                                Strictness.STRICT)
                        .valid())
                .isFalse();
    }

    @Test
    void faultsOfTheTextAndOfTexturesComeTogether() {
        String text = naming("cut").replace("builtin:wood", "builtin:cheese").replace("N0", "NN");

        assertThat(refusal(() -> open(upload("a.cub", text, "cut", DOT.substring(0, 20)), "a.cub")))
                .containsExactly("1:4 texture-unreadable", "3:4 texture-missing", "8:3 multiple-players");
        assertThat(refusal(() -> open(upload("a.txt", text), "a.txt"))).containsExactly("bad-extension");
    }

    @Test
    void aStandInReplacesAMissingTextureWithAWarning() {
        SceneSource source = SceneSource.open(
                upload("a.cub", naming("gone")), "a.cub", SceneOptions.of(false, false, true), Limits.DEFAULT);

        assertThat(places(source.warnings())).containsExactly("1:4 texture-stand-in");
        assertThat(source.decode().bytes()).isEqualTo(source.decodedBytes());
    }

    @Test
    void sizesAreKnownAndLimitedFromTheHeadersAlone() {
        SceneSource claimed = open(upload("a.cub", naming("n"), "n", "\"4096 4096 1 1\""), "a.cub");

        assertThat(claimed.decodedBytes()).isBetween(64L << 20, 65L << 20);
        assertThat(refusal(claimed::verify)).containsExactly("1:4 texture-unreadable");
        assertThat(refusal(() -> open(upload("a.cub", naming("n"), "n", "\"4097 1 1 1\""), "a.cub")))
                .containsExactly("1:4 texture-too-large");
        assertThat(refusal(() -> SceneSource.ofText(WALLS + ROOM, new Limits(9, 64, 4 * 64 * 64 - 1, 9))))
                .containsExactly("4:4 texture-too-large");
    }

    @Test
    void laterLevelsAndSoundsAreCheckedToo() {
        String first = "BONUS\nNEXT b.cub\nMUSIC gone.wav\nSOUND door bad.wav\n" + WALLS + ROOM;

        assertThat(refusal(() -> open(upload("a.cub", first, "bad.wav", "RIFF"), "a.cub")))
                .containsExactly("2:6 level-missing", "3:7 sound-missing", "4:12 sound-unreadable");
        assertThat(refusal(() -> open(
                        upload("a.cub", "BONUS\nNEXT b.cub\n" + WALLS + ROOM, "b.cub", "BONUS\nNEXT a.cub\n" + WALLS),
                        "a.cub")))
                .containsExactly("b.cub 2:6 level-loop", "b.cub no-map");
    }
}
