package dev.yendor.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.Optional;

/**
 * The data folder of a stack that is given none. A checkout has its own. A release uses the user's, since its own folder is
 * replaced by an upgrade.
 *
 * @param besideCommand where a checkout keeps its data, and where release 0.1.0 did
 * @param users the user's folder, or empty in a checkout
 */
record DefaultData(Path besideCommand, Optional<Path> users) {
    static DefaultData here() {
        return new DefaultData(
                Home.path().resolve(".yendor"),
                Home.isRelease() ? Optional.of(usersFolder(System.getenv())) : Optional.empty());
    }

    /** As the XDG Base Directory Specification has it, which ignores a path that is not absolute. */
    static Path usersFolder(Map<String, String> environment) {
        Path named = Path.of(environment.getOrDefault("XDG_DATA_HOME", ""));
        Path home = Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")));
        return (named.isAbsolute() ? named : home.resolve(".local/share")).resolve("yendor");
    }

    Path path() {
        return hasData(besideCommand) ? besideCommand : users.orElse(besideCommand);
    }

    /**
     * Moves a release's data from beside the command to the user's folder, and leaves a link. No stack may be running there.
     *
     * @return what to tell the user, if there was such data
     */
    Optional<String> moveOutOfRelease() {
        if (users.isEmpty()
                || !Files.isDirectory(besideCommand, LinkOption.NOFOLLOW_LINKS)
                || !hasData(besideCommand)) {
            return Optional.empty();
        }
        Path target = users.get();
        try {
            Files.createDirectories(target);
            // One rename, which fails and changes nothing if the target has files or is on another disk.
            Files.move(besideCommand, target, StandardCopyOption.ATOMIC_MOVE);
            Files.createSymbolicLink(besideCommand, target);
        } catch (IOException e) {
            if (hasData(besideCommand)) {
                return Optional.of("The data in " + besideCommand + " is used where it is, since " + target
                        + " has other files or is on another disk. Move it before you replace this release's folder.");
            }
        }
        return Optional.of(
                "The data in " + besideCommand + " has moved to " + target + ", where upgrades leave it alone.");
    }

    /** Every stack that has started has made its secret. */
    private static boolean hasData(Path folder) {
        return Files.exists(folder.resolve("secret"));
    }
}
