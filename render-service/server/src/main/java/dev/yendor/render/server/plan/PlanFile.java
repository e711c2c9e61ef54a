package dev.yendor.render.server.plan;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.exc.InvalidFormatException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import dev.yendor.runtime.Json;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.ZipException;

/** A plan as it is stored: its JSON, with a first field that holds the CRC-32 of all that follows it. */
final class PlanFile {
    private static final String START = "{\"crc32\":\"";
    private static final int HEAD_BYTES = START.length() + "01234567\",".length();

    private PlanFile() {}

    static byte[] write(Plan plan) {
        byte[] json = Json.bytes(plan);
        return ByteBuffer.allocate(HEAD_BYTES + json.length - 1)
                .put(head(json, 1))
                .put(json, 1, json.length - 1)
                .array();
    }

    private static byte[] head(byte[] json, int from) {
        var sum = new CRC32();
        sum.update(json, from, json.length - from);
        return (START + HexFormat.of().toHexDigits((int) sum.getValue()) + "\",").getBytes(US_ASCII);
    }

    /**
     * A plan of 0.1.0 has no checksum.
     *
     * @throws NotUnderstoodException if it has a field or a word that this release lacks
     * @throws ZipException if it is damaged
     */
    static Plan read(byte[] file) throws ZipException {
        Plan plan;
        try {
            plan = Json.MAPPER
                    .readerFor(Plan.class)
                    .with(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                    .readValue(file);
        } catch (UnrecognizedPropertyException unknown) {
            throw new NotUnderstoodException("its plan has the unknown field '" + unknown.getPropertyName() + "'");
        } catch (InvalidFormatException unknown) {
            throw new NotUnderstoodException("its plan has the unknown value '" + unknown.getValue() + "'");
        } catch (IOException unreadable) {
            if (isSealed(file) && isIntact(file)) {
                throw new NotUnderstoodException("its plan has an unknown form");
            }
            throw damaged();
        }
        if (isSealed(file) && !isIntact(file)) {
            throw damaged();
        }
        return plan;
    }

    private static boolean isSealed(byte[] file) {
        return file.length > HEAD_BYTES && new String(file, 0, START.length(), US_ASCII).equals(START);
    }

    private static boolean isIntact(byte[] file) {
        return Arrays.equals(head(file, HEAD_BYTES), Arrays.copyOf(file, HEAD_BYTES));
    }

    private static ZipException damaged() {
        return new ZipException("its plan is damaged in the frame store");
    }
}
