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

    /** What the subject says of a scene. */
    enum Ruling {
        VALID,
        INVALID,
        UNCLEAR
    }

    record Case(String name, Ruling ruling, TestScene scene) {}

    private ParsingCases(SceneWriter writer) {
        this.writer = writer;
        header = writer.header();
        plain = header + MAP;
        north = writer.path(Texture.NORTH);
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
        valid("empty-lines-between-elements", "\n" + header.replace("\n", "\n\n") + MAP);
        valid("no-empty-line-before-map", header.strip() + "\n" + MAP);
        valid("spaces-between-fields", header.replace(" ", "    ") + MAP);
        add("final-newline", Ruling.VALID, new SceneWriter(writer.dialect(), writer.format()).scene(plain));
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
        add("no-argument", Ruling.INVALID, scene.withArguments());
        add("extra-argument", Ruling.INVALID, scene.withArguments(TestScene.NAME, "extra"));
        add("wrong-extension", Ruling.INVALID, scene.named("scene.txt"));
        add("extension-not-last", Ruling.INVALID, scene.named("scene.cub.txt"));
        add("missing-file", Ruling.INVALID, scene.withArguments("absent.cub"));
        add(
                "folder-as-file",
                Ruling.INVALID,
                scene.withFile("folder.cub/a", new byte[0]).withArguments("folder.cub"));
        invalid("empty-file", "");
    }

    private void badElements() {
        for (String line : header.strip().lines().toList()) {
            String keyword = line.substring(0, line.indexOf(' '));
            invalid("missing-" + keyword, plain.replace(line + "\n", ""));
            invalid("duplicate-" + keyword, line + "\n" + plain);
        }
        invalid("unknown-element", "XY " + north + "\n" + plain);
        invalid("misspelt-element", plain.replace("NO ", "NOO "));
        invalid("lower-case-element", plain.replace("NO ", "no "));
        invalid("element-after-map", plain.replace(SceneWriter.FLOOR + "\n", "") + "\n" + SceneWriter.FLOOR + "\n");
        invalid("map-first", MAP + "\n" + header);
        invalid("no-path", plain.replace(" " + north, ""));
        invalid("texture-missing", plain.replace(north, north.replace("north", "absent")));
        add("texture-empty", Ruling.INVALID, writer.scene(plain).withFile(north, new byte[0]));
        add(
                "texture-not-a-picture",
                Ruling.INVALID,
                writer.scene(plain).withFile(north, "some words\n".getBytes(UTF_8)));
    }

    private void badColours() {
        invalid("colour-256", floor("90,256,90"));
        invalid("colour-negative", floor("90,-1,90"));
        invalid("colour-past-32-bits", floor("90,4294967386,90"));
        invalid("colour-two-numbers", floor("90,90"));
        invalid("colour-four-numbers", floor("90,90,90,90"));
        invalid("colour-empty-number", floor("90,,90"));
        invalid("colour-with-letter", floor("90,9a,90"));
        invalid("colour-absent", floor(""));
        invalid("ceiling-256", plain.replace(SceneWriter.CEILING, "C 170,170,256"));
    }

    private void badMaps() {
        invalid("no-map", header);
        invalid("no-start", header + MAP.replace('N', '0'));
        invalid("two-starts", plain.replace("10N001", "10N0S1"));
        invalid("unknown-character", plain.replace("10N001", "10N0%1"));
        invalid("open-north", header + "111011\n100001\n10N001\n100001\n111111\n");
        invalid("open-south", header + "111111\n100001\n10N001\n100001\n111011\n");
        invalid("open-west", plain.replace("10N001", "00N001"));
        invalid("open-east", plain.replace("10N001", "10N000"));
        invalid("open-past-short-row", header + "1111\n100001\n10N001\n100001\n111111\n");
        invalid("open-to-indent", header + "  1111\n100001\n10N001\n100001\n111111\n");
        invalid("start-on-edge", plain.replace("10N001", "N00001"));
        invalid("empty-line-in-map", plain.replace("10N001\n", "10N001\n\n"));
    }

    private void classicRules() {
        valid("sprites", plain.replace("10N001", "12N021"));
        invalid("sprite-on-edge", plain.replace("10N001", "10N002"));
        invalid("resolution-zero", size("0 480"));
        invalid("resolution-negative", size("640 -480"));
        invalid("resolution-one-number", size("640"));
        invalid("resolution-three-numbers", size("640 480 24"));
        invalid("resolution-with-letter", size("640 48o"));
        add("wrong-second-argument", Ruling.INVALID, writer.scene(plain).withArguments(TestScene.NAME, "--sav"));
        unclear("resolution-past-the-screen", size("20000 100"));
    }

    private void unclearScenes() {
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
        cases.add(new Case(name, ruling, scene));
    }
}
