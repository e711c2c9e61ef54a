package dev.yendor.grader.parsing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.yendor.grader.scene.Room;
import dev.yendor.grader.scene.SceneWriter;
import dev.yendor.grader.scene.TestScene;
import dev.yendor.grader.scene.Texture;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A scene for each rule of a dialect, each differing from one plain scene in that rule alone. */
final class ParsingCases {
    private static final String MAP = "111111\n100001\n10N001\n100001\n111111\n";

    private final SceneWriter writer;
    private final String header;
    private final String plain;
    private final String north;
    private final List<Case> cases = new ArrayList<>();
    private String topic = "";

    /** What the subject says of a scene. */
    enum Ruling {
        VALID,
        /** A fault in the file, which must be refused with {@code Error}. */
        INVALID,
        /** A file that must be refused, in any words. */
        WRONG_FILE,
        /** Yendor refuses it, and the subject does not say. */
        DOUBTFUL,
        UNCLEAR
    }

    /**
     * @param topic what a program that gets this wrong does, in the same words for all cases of one rule
     * @param control the valid case that is this scene without its fault
     */
    record Case(String name, Ruling ruling, TestScene scene, String topic, String control) {
        String fullName() {
            return (ruling == Ruling.VALID ? "valid/" : ruling == Ruling.UNCLEAR ? "unclear/" : "invalid/") + name;
        }
    }

    private ParsingCases(SceneWriter writer) {
        this.writer = writer;
        header = writer.header();
        plain = header + MAP;
        north = writer.path(Texture.NORTH);
    }

    static TestScene plain(SceneWriter writer) {
        return writer.scene(writer.header() + MAP);
    }

    static TestScene open(SceneWriter writer) {
        return writer.scene(writer.header() + MAP.replace("10N001", "00N000"));
    }

    /** The plain scene is the first. */
    static List<Case> of(SceneWriter writer) {
        var all = new ParsingCases(writer);
        all.validScenes();
        all.badArguments();
        all.badElements();
        all.badColours();
        all.badMaps();
        if (writer.isClassic()) {
            all.classicRules();
        } else {
            all.topic = "it accepts what only the classic subject has";
            all.invalid("sprite-in-modern", all.plain.replace("10N001", "10N021"));
            all.invalid("resolution-in-modern", SceneWriter.SIZE + "\n" + all.plain);
        }
        all.unclearScenes();
        return all.cases;
    }

    private void validScenes() {
        valid("plain", plain);
        var reversed = new ArrayList<>(header.strip().lines().toList());
        Collections.reverse(reversed);
        valid("any-order", String.join("\n", reversed) + "\n\n" + MAP);
        valid("empty-lines-between-elements", header.replace("\n", "\n\n") + MAP);
        valid("no-empty-line-before-map", header.strip() + "\n" + MAP);
        valid("spaces-between-fields", header.replace(" ", "    ") + MAP);
        add("final-newline", Ruling.VALID, plain(writer.withFinalNewline(true)));
        add(
                "dot-slash-path",
                Ruling.VALID,
                plain(writer.withFolder(writer.folder().replaceFirst("^(\\./)?", "./"))));
        valid("no-final-newline", plain.strip());
        valid("extreme-colours", floor("0,0,0").replace(SceneWriter.CEILING, "C 255,255,255"));
        for (String start : List.of("south", "east", "west")) {
            valid("start-" + start, header + MAP.replace('N', Character.toUpperCase(start.charAt(0))));
        }
        valid("smallest-map", header + "111\n1N1\n111\n");
        valid("large-map", header + new Room(50, 50, 'N'));
        valid("ragged-map", header + "111111\n100001111\n10N000001\n100011111\n11111\n");
        valid("indented-map", header + "   11111\n   10001\n11110001\n10N00001\n11111111\n");
    }

    private void badArguments() {
        TestScene scene = writer.scene(plain);
        topic = "it does not cope with wrong arguments";
        add("no-argument", Ruling.DOUBTFUL, scene.withArguments());
        add("extra-argument", Ruling.DOUBTFUL, scene.withArguments(TestScene.NAME, "extra"));
        topic = "it accepts a file whose name does not end in .cub";
        add("wrong-extension", Ruling.WRONG_FILE, scene.named("scene.txt"));
        add("extension-not-last", Ruling.WRONG_FILE, scene.named("scene.cub.txt"));
        topic = "it does not refuse a file that holds no scene";
        add("missing-file", Ruling.WRONG_FILE, scene.withArguments("absent.cub"));
        add(
                "folder-as-file",
                Ruling.WRONG_FILE,
                scene.withFile("folder.cub/a", new byte[0]).withArguments("folder.cub"));
        invalid("empty-file", "");
    }

    private void badElements() {
        for (String line : header.strip().lines().toList()) {
            String keyword = line.substring(0, line.indexOf(' '));
            topic = "it accepts a scene that lacks an element";
            invalid("missing-" + keyword, plain.replace(line + "\n", ""));
            topic = "it accepts an element that is given twice";
            invalid("duplicate-" + keyword, plain.replace(line + "\n", line + "\n" + line + "\n"));
        }
        topic = "it accepts an element that the subject does not have";
        invalid("unknown-element", "XY " + north + "\n" + plain);
        invalid("misspelt-element", plain.replace("NO ", "NOO "));
        invalid("lower-case-element", plain.replace("NO ", "no "));
        topic = "it accepts a map that is not last";
        invalid("element-after-map", plain.replace(SceneWriter.FLOOR + "\n", "") + "\n" + SceneWriter.FLOOR + "\n");
        invalid("map-first", MAP + "\n" + header);
        topic = "it accepts a texture that cannot be loaded";
        invalid("no-path", plain.replace(" " + north, ""));
        invalid("texture-missing", plain.replace(north, north.replace("north", "absent")));
        invalid("texture-missing-no-slash", plain.replace(north, "absent"));
        add("texture-empty", Ruling.INVALID, writer.scene(plain).withFile(north, new byte[0]));
        add(
                "texture-not-a-picture",
                Ruling.INVALID,
                writer.scene(plain).withFile(north, "some words\n".getBytes(UTF_8)));
    }

    private void badColours() {
        topic = "it accepts a colour that is out of range";
        invalid("colour-256", floor("90,256,90"));
        invalid("ceiling-256", plain.replace(SceneWriter.CEILING, "C 170,170,256"));
        invalid("colour-negative", floor("90,-1,90"));
        invalid("colour-past-32-bits", floor("90,4294967386,90"));
        topic = "it accepts a colour that is not three numbers";
        invalid("colour-two-numbers", floor("90,90"));
        invalid("colour-four-numbers", floor("90,90,90,90"));
        invalid("colour-empty-number", floor("90,,90"));
        invalid("colour-doubled-comma", floor("90,,90,90"));
        invalid("colour-space-in-number", floor("90,9 0,90"));
        invalid("colour-with-letter", floor("90,9a,90"));
        invalid("colour-absent", floor(""));
    }

    private void badMaps() {
        topic = "it accepts a scene with no map";
        invalid("no-map", header);
        topic = "it accepts a map that has not exactly one start";
        invalid("no-start", header + MAP.replace('N', '0'));
        invalid("two-starts", plain.replace("10N001", "10N0S1"));
        topic = "it accepts a character that a map may not have";
        invalid("unknown-character", plain.replace("10N001", "10N0%1"));
        topic = "it accepts a map that is not closed";
        invalid("open-north", header + "111011\n100001\n10N001\n100001\n111111\n");
        invalid("open-south", header + "111111\n100001\n10N001\n100001\n111011\n");
        invalid("open-west", plain.replace("10N001", "00N001"));
        invalid("open-east", plain.replace("10N001", "10N000"));
        add(
                "open-past-short-row",
                Ruling.INVALID,
                writer.scene(header + "1111\n100001\n10N001\n100001\n111111\n"),
                "ragged-map");
        // The subject leaves spaces to the program, which may take them for walls.
        add(
                "open-to-indent",
                Ruling.DOUBTFUL,
                writer.scene(header + "  1111\n100001\n10N001\n100001\n111111\n"),
                "indented-map");
        invalid("start-on-edge", plain.replace("10N001", "N00001"));
        topic = "it accepts an empty line inside the map";
        invalid("empty-line-in-map", plain.replace("10N001\n", "10N001\n\n"));
    }

    private void classicRules() {
        valid("sprites", plain.replace("10N001", "12N021"));
        topic = "it accepts a map that is not closed";
        add("sprite-on-edge", Ruling.INVALID, writer.scene(plain.replace("10N001", "10N002")), "sprites");
        topic = "it accepts a size that is not two positive numbers";
        invalid("resolution-zero", size("0 480"));
        invalid("resolution-negative", size("640 -480"));
        invalid("resolution-one-number", size("640"));
        invalid("resolution-three-numbers", size("640 480 24"));
        invalid("resolution-with-letter", size("640 48o"));
        topic = "it does not cope with wrong arguments";
        add("wrong-second-argument", Ruling.DOUBTFUL, writer.scene(plain).withArguments(TestScene.NAME, "--sav"));
        unclear("resolution-past-the-screen", size("20000 100"));
    }

    private void unclearScenes() {
        add("path-without-slash", Ruling.UNCLEAR, plain(writer.withFolder("")));
        unclear("empty-first-line", "\n" + plain);
        unclear("spaces-around-commas", floor("90 , 90 , 90"));
        unclear("colour-with-plus", floor("90,+90,90"));
        unclear("colour-trailing-comma", floor("90,90,90,"));
        unclear("tabs-between-fields", header.replace(' ', '\t') + MAP);
        unclear("indented-element", "  " + plain);
        unclear("spaces-after-path", plain.replace(north, north + "  "));
        unclear("windows-line-ends", plain.replace("\n", "\r\n"));
        unclear("empty-lines-after-map", plain + "\n\n");
        unclear("space-beside-floor", plain.replace("10N001", "10N 01"));
        unclear("walled-off-space", header + "1111111\n1N01 11\n1111111\n");
        unclear("no-corner-walls", header + " 1111\n100001\n10N001\n100001\n 1111\n");
        unclear("unreachable-leak", header + "111111\n1N0100\n111111\n");
    }

    private String floor(String colour) {
        return plain.replace(SceneWriter.FLOOR, "F " + colour);
    }

    private String size(String numbers) {
        return plain.replace(SceneWriter.SIZE, "R " + numbers);
    }

    private void valid(String name, String text) {
        add(name, Ruling.VALID, writer.scene(text));
    }

    private void invalid(String name, String text) {
        add(name, Ruling.INVALID, writer.scene(text));
    }

    private void unclear(String name, String text) {
        add(name, Ruling.UNCLEAR, writer.scene(text));
    }

    private void add(String name, Ruling ruling, TestScene scene) {
        add(name, ruling, scene, "plain");
    }

    private void add(String name, Ruling ruling, TestScene scene, String control) {
        cases.add(new Case(name, ruling, scene, topic, control));
    }
}
